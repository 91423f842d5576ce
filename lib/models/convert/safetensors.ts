import type { FileHandle } from "node:fs/promises";
import { z } from "zod";

export type SourceTensor = {
  name: string;
  /** Rows first, as PyTorch has it. */
  shape: number[];
  /** `count` values from position `start` of the flattened tensor. */
  read(start: number, count: number): Promise<Float32Array>;
};

const entrySchema = z.object({
  dtype: z.enum(["F32", "BF16"]),
  shape: z.array(z.int()),
  data_offsets: z.tuple([z.int(), z.int()]),
});

async function readBytes(file: FileHandle, position: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const { bytesRead } = await file.read(bytes, 0, length, position);
  if (bytesRead !== length) throw new Error("The safetensors file is cut short.");
  return bytes.buffer;
}

/** A bfloat16 is the upper half of a float32. */
function widenBfloat16(halves: Uint16Array): Float32Array {
  const bits = new Uint32Array(halves);
  for (let i = 0; i < bits.length; i++) bits[i] = (bits[i] ?? 0) << 16;
  return new Float32Array(bits.buffer);
}

/** The file's floating-point tensors. Their values stay on disk until they are read. */
export async function readSafetensors(file: FileHandle): Promise<SourceTensor[]> {
  const headerLength = Number(new DataView(await readBytes(file, 0, 8)).getBigUint64(0, true));
  const header: unknown = JSON.parse(new TextDecoder().decode(await readBytes(file, 8, headerLength)));

  return Object.entries(z.record(z.string(), z.unknown()).parse(header)).flatMap(([name, value]) => {
    const entry = entrySchema.safeParse(value).data;
    if (!entry) return [];
    const width = entry.dtype === "F32" ? 4 : 2;
    const base = 8 + headerLength + entry.data_offsets[0];
    const read = async (start: number, count: number): Promise<Float32Array> => {
      const bytes = await readBytes(file, base + start * width, count * width);
      return entry.dtype === "F32" ? new Float32Array(bytes) : widenBfloat16(new Uint16Array(bytes));
    };
    return [{ name, shape: entry.shape, read }];
  });
}
