// The elements that are drawn in and over a room's frame.
import './banner/banner.js';
import './leaving.js';
import './stage/stage.js';
import './tools/tools.js';
