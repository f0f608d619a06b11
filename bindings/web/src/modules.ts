// Fetches the page's script and the library's WebAssembly modules. The build gzips them, since a plain web server may not.

export async function fetchModule(name: "main" | "rules" | "chess", onProgress?: (bytes: number) => void) {
  const response = await fetch(`${name}.bin`);
  if (!response.ok || !response.body) throw new Error(`${name}.bin could not be fetched: HTTP status ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      onProgress?.((received += chunk.length));
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")));
}
