import { z } from "zod";
import { type Architecture, renameTensor } from "./architecture.ts";
import { gguf, TOKEN_TYPE } from "./gguf.ts";

const NAMES = {
  "embeddings.word_embeddings": "token_embd",
  "embeddings.position_embeddings": "position_embd",
  "embeddings.token_type_embeddings": "token_types",
  "embeddings.LayerNorm": "token_embd_norm",
  "encoder.layer.N.attention.self.query": "blk.N.attn_q",
  "encoder.layer.N.attention.self.key": "blk.N.attn_k",
  "encoder.layer.N.attention.self.value": "blk.N.attn_v",
  "encoder.layer.N.attention.output.dense": "blk.N.attn_output",
  "encoder.layer.N.attention.output.LayerNorm": "blk.N.attn_output_norm",
  "encoder.layer.N.intermediate.dense": "blk.N.ffn_up",
  "encoder.layer.N.output.dense": "blk.N.ffn_down",
  "encoder.layer.N.output.LayerNorm": "blk.N.layer_output_norm",
};

const SPECIAL = { bos: 0, pad: 1, eos: 2, unknown: 3 };
const MEAN_POOLING = 1;

const filesSchema = z.object({
  "config.json": z.object({
    hidden_size: z.int(),
    intermediate_size: z.int(),
    layer_norm_eps: z.number(),
    max_position_embeddings: z.int(),
    num_attention_heads: z.int(),
    num_hidden_layers: z.int(),
    type_vocab_size: z.int(),
    vocab_size: z.int(),
  }),
  "tokenizer.json": z.object({
    added_tokens: z.array(z.object({ id: z.int() })),
    normalizer: z.object({ precompiled_charsmap: z.string() }),
    model: z.object({ vocab: z.array(z.tuple([z.string(), z.number()])) }),
  }),
});

/** BERT layers over XLM-R's unigram vocabulary, pooled by the mean. */
export const bert: Architecture = {
  files: Object.keys(filesSchema.shape),
  describe(tensors, json) {
    const { "config.json": config, "tokenizer.json": tokenizer } = filesSchema.parse(json);
    const special = new Set(tokenizer.added_tokens.map((token) => token.id));
    // The embedding matrix has more rows than there are tokens, and llama.cpp wants one for each.
    const vocabulary = Array.from({ length: config.vocab_size }, (_, id) => {
      const known = tokenizer.model.vocab[id];
      if (!known) return { text: `[PAD${id}]`, score: -10_000, type: TOKEN_TYPE.unused };
      const type = special.has(id) ? TOKEN_TYPE.control : TOKEN_TYPE.normal;
      return { text: known[0], score: known[1], type: id === SPECIAL.unknown ? TOKEN_TYPE.unknown : type };
    });

    return {
      metadata: {
        "general.architecture": gguf.string("bert"),
        "bert.context_length": gguf.uint(config.max_position_embeddings),
        "bert.embedding_length": gguf.uint(config.hidden_size),
        "bert.feed_forward_length": gguf.uint(config.intermediate_size),
        "bert.block_count": gguf.uint(config.num_hidden_layers),
        "bert.attention.head_count": gguf.uint(config.num_attention_heads),
        "bert.attention.layer_norm_epsilon": gguf.float(config.layer_norm_eps),
        "bert.attention.causal": gguf.bool(false),
        "bert.pooling_type": gguf.uint(MEAN_POOLING),
        "tokenizer.ggml.model": gguf.string("t5"),
        "tokenizer.ggml.tokens": gguf.strings(vocabulary.map((token) => token.text)),
        "tokenizer.ggml.scores": gguf.floats(vocabulary.map((token) => token.score)),
        "tokenizer.ggml.token_type": gguf.ints(vocabulary.map((token) => token.type)),
        "tokenizer.ggml.token_type_count": gguf.uint(config.type_vocab_size),
        "tokenizer.ggml.precompiled_charsmap": gguf.bytes(
          Buffer.from(tokenizer.normalizer.precompiled_charsmap, "base64"),
        ),
        "tokenizer.ggml.add_space_prefix": gguf.bool(true),
        "tokenizer.ggml.remove_extra_whitespaces": gguf.bool(true),
        "tokenizer.ggml.bos_token_id": gguf.uint(SPECIAL.bos),
        "tokenizer.ggml.padding_token_id": gguf.uint(SPECIAL.pad),
        "tokenizer.ggml.eos_token_id": gguf.uint(SPECIAL.eos),
        // The misspelling is llama.cpp's.
        "tokenizer.ggml.seperator_token_id": gguf.uint(SPECIAL.eos),
        "tokenizer.ggml.unknown_token_id": gguf.uint(SPECIAL.unknown),
        "tokenizer.ggml.add_bos_token": gguf.bool(true),
        "tokenizer.ggml.add_eos_token": gguf.bool(true),
      },
      tensors: tensors.flatMap((tensor) => {
        const name = renameTensor(tensor.name, NAMES);
        if (!name) return [];
        const quantized = tensor.shape.length === 2 && !/^(position_embd|token_types)/.test(name);
        return [{ ...tensor, name, quantized }];
      }),
    };
  },
};
