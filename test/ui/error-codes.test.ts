import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('the manual explains every error code, and no other', () => {
  const [union] = /type ErrorCode =[^;]+/.exec(readFileSync('src/ui/events.ts', 'utf8'));
  const [section] = /### Errors\n[^]+?\n#/.exec(readFileSync('docs/embedding.md', 'utf8'));
  const listed = section.match(/^\| `[^|]+/gm).join();
  expect(listed.match(/(?<=`)[\w-]+(?=`)/g).sort()).toEqual(
    union.match(/(?<=')[\w-]+(?=')/g).sort(),
  );
});
