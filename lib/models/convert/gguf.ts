import { Q8_BLOCK_BYTES, Q8_BLOCK_VALUES, quantizeQ8 } from "./quantize.ts";
import type { SourceTensor } from "./safetensors.ts";

/** A value already in GGUF's encoding, led by its type. */
export type Metadata = Record<string, Buffer>;

export type GgufTensor = SourceTensor & { quantized: boolean };

export type GgufModel = { metadata: Metadata; tensors: GgufTensor[] };

const VERSION = 3;
const ALIGNMENT = 32;
const VALUE_TYPE = { uint8: 0, uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR_TYPE = { f32: 0, q8: 8 };
const FILE_TYPE_Q8 = 7;
const QUANTIZATION_VERSION = 2;
// Small enough that the server stays responsive while it converts.
const VALUES_PER_READ = 2 ** 20;

const uint32 = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number): Buffer => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const string = (text: string): Buffer => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const typed = (type: number, bytes: Uint8Array): Buffer => Buffer.concat([uint32(type), bytes]);
const array = (type: number, length: number, bytes: Uint8Array): Buffer =>
  Buffer.concat([uint32(VALUE_TYPE.array), uint32(type), uint64(length), bytes]);

export const gguf = {
  uint: (value: number): Buffer => typed(VALUE_TYPE.uint32, uint32(value)),
  float: (value: number): Buffer => typed(VALUE_TYPE.float32, Buffer.from(Float32Array.of(value).buffer)),
  bool: (value: boolean): Buffer => typed(VALUE_TYPE.bool, Uint8Array.of(Number(value))),
  string: (value: string): Buffer => typed(VALUE_TYPE.string, string(value)),
  bytes: (values: Uint8Array): Buffer => array(VALUE_TYPE.uint8, values.length, values),
  ints: (values: number[]): Buffer =>
    array(VALUE_TYPE.int32, values.length, Buffer.from(Int32Array.from(values).buffer)),
  floats: (values: number[]): Buffer =>
    array(VALUE_TYPE.float32, values.length, Buffer.from(Float32Array.from(values).buffer)),
  strings: (values: string[]): Buffer =>
    array(VALUE_TYPE.string, values.length, Buffer.concat(values.map(string))),
};

export const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, unused: 5 };

const padding = (length: number): number => (ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT;
const valueCount = (tensor: GgufTensor): number => tensor.shape.reduce((count, size) => count * size, 1);

function byteLength(tensor: GgufTensor): number {
  const count = valueCount(tensor);
  return tensor.quantized ? (count / Q8_BLOCK_VALUES) * Q8_BLOCK_BYTES : count * 4;
}

function encodeHeader({ metadata, tensors }: GgufModel): Buffer {
  const entries = Object.entries({
    ...metadata,
    "general.file_type": gguf.uint(FILE_TYPE_Q8),
    "general.quantization_version": gguf.uint(QUANTIZATION_VERSION),
  });
  const parts = [Buffer.from("GGUF"), uint32(VERSION), uint64(tensors.length), uint64(entries.length)];
  const pieces: Buffer[] = [...parts, ...entries.flatMap(([key, value]) => [string(key), value])];
  let offset = 0;
  for (const tensor of tensors) {
    const type = uint32(tensor.quantized ? TENSOR_TYPE.q8 : TENSOR_TYPE.f32);
    const dimensions = tensor.shape.toReversed().map(uint64);
    pieces.push(string(tensor.name), uint32(dimensions.length), ...dimensions, type, uint64(offset));
    offset += byteLength(tensor) + padding(byteLength(tensor));
  }
  return Buffer.concat(pieces);
}

/** The bytes of a GGUF file, in order. */
export async function* encodeGguf(model: GgufModel): AsyncGenerator<Uint8Array> {
  const header = encodeHeader(model);
  yield header;
  yield new Uint8Array(padding(header.length));
  for (const tensor of model.tensors) {
    const count = valueCount(tensor);
    for (let start = 0; start < count; start += VALUES_PER_READ) {
      const values = await tensor.read(start, Math.min(VALUES_PER_READ, count - start));
      yield tensor.quantized
        ? quantizeQ8(values)
        : new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    }
    yield new Uint8Array(padding(byteLength(tensor)));
  }
}
