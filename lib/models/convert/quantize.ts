/** Q8_0 stores each run of 32 values as a float16 scale and 32 signed bytes. */
export const Q8_BLOCK_VALUES = 32;
export const Q8_BLOCK_BYTES = 34;

/** For values from 0 to 65,504. Node 22 has no `setFloat16`. */
function float16Bits(value: number): number {
  const exponent = Math.max(Math.floor(Math.log2(value)), -14);
  return (exponent + 14) * 1024 + Math.round(value * 2 ** (10 - exponent));
}

export function quantizeQ8(values: Float32Array): Uint8Array {
  const blocks = values.length / Q8_BLOCK_VALUES;
  const output = new DataView(new ArrayBuffer(blocks * Q8_BLOCK_BYTES));
  for (let block = 0; block < blocks; block++) {
    const from = block * Q8_BLOCK_VALUES;
    const to = block * Q8_BLOCK_BYTES;
    let largest = 0;
    for (let i = 0; i < Q8_BLOCK_VALUES; i++) largest = Math.max(largest, Math.abs(values[from + i] ?? 0));
    if (largest === 0) continue;
    output.setUint16(to, float16Bits(largest / 127), true);
    for (let i = 0; i < Q8_BLOCK_VALUES; i++) {
      output.setInt8(to + 2 + i, Math.round(((values[from + i] ?? 0) * 127) / largest));
    }
  }
  return new Uint8Array(output.buffer);
}
