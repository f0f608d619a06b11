// Fetches the library's WebAssembly modules. The build gzips them, since a plain web server may not.

/** The bytes of each file, which the build fills in. */
declare const MODULE_SIZES: { rules: number; chess: number };

export async function fetchModule(name: keyof typeof MODULE_SIZES, onProgress?: (share: number) => void) {
  const response = await fetch(new URL(`../${name}.bin`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}.bin could not be fetched: HTTP status ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress?.((received += chunk.length) / MODULE_SIZES[name]);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")));
}
