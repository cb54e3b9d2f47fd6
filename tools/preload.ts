/**
 * Stands in for Vite's wrapper round each `import()`, most of which is for style sheets that no
 * chunk of ours has. It asks for a chunk's imports at once, which saves a round trip.
 */
const asked = new Set<string>();

export function __vitePreload(load: () => unknown, files: string[] = [], base?: string): unknown {
  for (const file of files) {
    const { href } = new URL(file, base);
    if (asked.has(href)) continue;
    asked.add(href);
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href }),
    );
  }
  return load();
}
