/** Joins chunks until they reach `partBytes`. The last part may be smaller. */
export async function* inParts(chunks: AsyncIterable<Uint8Array>, partBytes: number): AsyncGenerator<Buffer> {
  const held: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    size += chunk.length;
    if (size < partBytes) continue;
    yield Buffer.concat(held.splice(0));
    size = 0;
  }
  if (size > 0) yield Buffer.concat(held);
}
