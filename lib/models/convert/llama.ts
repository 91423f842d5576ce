import { z } from "zod";
import { type Architecture, renameTensor } from "./architecture.ts";
import { gguf, TOKEN_TYPE } from "./gguf.ts";
import type { SourceTensor } from "./safetensors.ts";

const NAMES = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  "model.layers.N.input_layernorm": "blk.N.attn_norm",
  "model.layers.N.self_attn.q_proj": "blk.N.attn_q",
  "model.layers.N.self_attn.k_proj": "blk.N.attn_k",
  "model.layers.N.self_attn.v_proj": "blk.N.attn_v",
  "model.layers.N.self_attn.o_proj": "blk.N.attn_output",
  "model.layers.N.post_attention_layernorm": "blk.N.ffn_norm",
  "model.layers.N.mlp.gate_proj": "blk.N.ffn_gate",
  "model.layers.N.mlp.up_proj": "blk.N.ffn_up",
  "model.layers.N.mlp.down_proj": "blk.N.ffn_down",
};

const filesSchema = z.object({
  "config.json": z.object({
    bos_token_id: z.int(),
    eos_token_id: z.int(),
    hidden_size: z.int(),
    intermediate_size: z.int(),
    max_position_embeddings: z.int(),
    num_attention_heads: z.int(),
    num_hidden_layers: z.int(),
    num_key_value_heads: z.int(),
    rms_norm_eps: z.number(),
    rope_theta: z.number(),
  }),
  "tokenizer.json": z.object({
    added_tokens: z.array(z.object({ id: z.int() })),
    model: z.object({ vocab: z.record(z.string(), z.int()), merges: z.array(z.string()) }),
  }),
  "tokenizer_config.json": z.object({ chat_template: z.string() }),
});

/** Transformers rotates a head's first half against its second; llama.cpp rotates neighbouring rows. */
function interleaveRotaryRows(tensor: SourceTensor, headSize: number): SourceTensor["read"] {
  const columns = tensor.shape[1] ?? 0;
  return async (start, count) => {
    const firstRow = Math.floor(start / columns);
    const rows = Math.ceil((start + count) / columns) - firstRow;
    const values = new Float32Array(rows * columns);
    for (let row = firstRow; row < firstRow + rows; row++) {
      const inHead = row % headSize;
      const source = row - inHead + (inHead % 2) * (headSize / 2) + Math.floor(inHead / 2);
      values.set(await tensor.read(source * columns, columns), (row - firstRow) * columns);
    }
    return values.subarray(start % columns, (start % columns) + count);
  };
}

/** The SmolLM2 family: Llama layers with tied embeddings and a byte-level BPE vocabulary. */
export const llama: Architecture = {
  files: Object.keys(filesSchema.shape),
  describe(tensors, json) {
    const files = filesSchema.parse(json);
    const { "config.json": config, "tokenizer.json": tokenizer } = files;
    const headSize = config.hidden_size / config.num_attention_heads;
    const special = new Set(tokenizer.added_tokens.map((token) => token.id));
    const tokens = Object.entries(tokenizer.model.vocab).sort(([, a], [, b]) => a - b);

    return {
      metadata: {
        "general.architecture": gguf.string("llama"),
        "llama.context_length": gguf.uint(config.max_position_embeddings),
        "llama.embedding_length": gguf.uint(config.hidden_size),
        "llama.feed_forward_length": gguf.uint(config.intermediate_size),
        "llama.block_count": gguf.uint(config.num_hidden_layers),
        "llama.attention.head_count": gguf.uint(config.num_attention_heads),
        "llama.attention.head_count_kv": gguf.uint(config.num_key_value_heads),
        "llama.attention.layer_norm_rms_epsilon": gguf.float(config.rms_norm_eps),
        "llama.rope.dimension_count": gguf.uint(headSize),
        "llama.rope.freq_base": gguf.float(config.rope_theta),
        "tokenizer.ggml.model": gguf.string("gpt2"),
        "tokenizer.ggml.pre": gguf.string("smollm"),
        "tokenizer.ggml.tokens": gguf.strings(tokens.map(([text]) => text)),
        "tokenizer.ggml.token_type": gguf.ints(
          tokens.map(([, id]) => (special.has(id) ? TOKEN_TYPE.control : TOKEN_TYPE.normal)),
        ),
        "tokenizer.ggml.merges": gguf.strings(tokenizer.model.merges),
        "tokenizer.ggml.bos_token_id": gguf.uint(config.bos_token_id),
        "tokenizer.ggml.eos_token_id": gguf.uint(config.eos_token_id),
        "tokenizer.ggml.add_bos_token": gguf.bool(false),
        "tokenizer.chat_template": gguf.string(files["tokenizer_config.json"].chat_template),
      },
      tensors: tensors.flatMap((tensor) => {
        const name = renameTensor(tensor.name, NAMES);
        if (!name) return [];
        const read = /attn_[qk]\./.test(name) ? interleaveRotaryRows(tensor, headSize) : tensor.read;
        return [{ name, shape: tensor.shape, read, quantized: tensor.shape.length === 2 }];
      }),
    };
  },
};
