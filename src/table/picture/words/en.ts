export default {
  share: 'Share a picture',
  failed: 'The picture could not be made. Check the connection and try again.',
};
