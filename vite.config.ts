import { build, defineConfig } from 'vite';
import { embedTarget, packageTarget, siteTarget } from './tools/targets.js';
import { readSettings } from './src/server/settings.js';

const dist = process.env.DICEBOWL_DIST ?? 'dist';

export default defineConfig({
  ...siteTarget(dist, readSettings(process.env)),
  builder: {
    async buildApp(builder) {
      // The site comes first: it empties the folder that the embed goes into.
      if (builder.environments.client) await builder.build(builder.environments.client);
      await build({ ...embedTarget(dist), configFile: false });
      await build({ ...packageTarget(dist), configFile: false });
    },
  },
});
