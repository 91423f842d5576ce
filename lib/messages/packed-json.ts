import { deflateRawSync, inflateRawSync } from "node:zlib";

// Postgres cannot compress what is sealed, and these values are too short to compress alone: most of each is
// its keys. So deflate starts from a sample of them.

/** Part of the stored format. Any other dictionary needs a new version, with this one kept for reading. */
const DICTIONARY = Buffer.from(
  [
    '{"topic":null,"subtopics":[],"path":[],"switches":0,"emotion":"neutral","pattern":"questioner","unanswered":[',
    '{"messageId":"","text":"","by":"assistant"}],"knows":[],"keyMessage":null,"contradictions":[],',
    '"workings":{"lastAt":"","lastId":"","herLast":{"messageId":"","text":""},"awaitsAnswer":false,',
    '"isInterrupted":false,"depth":1,"recent":[{"id":"","stems":[""],"fields":["family","work"]}],"traces":[',
    '],"mentions":[{"text":"","stems":[""],"count":1,"age":0,"isOpening":false}],"offer":null,"emotionLeft":0,',
    '"manners":["narrator"],"claims":[{"by":"user","slot":"","value":"","quote":{}}],"questionsLeft":{},',
    '"contradictionsLeft":{}}}',
    '{"category":"likes","plans","other","text":"","slot":null,"value":"","single":false,"ends":false,"tags":[],',
    '"date":null,"language":"en","replaces":[],"corrects":[]}',
    '{"scores":{"anger":0.001,"disgust":0,"fear":0.00,"joy":0.0,"sadness":0.00,"surprise":0.0,"disclosure":0.,',
    '"vulnerability":0,"support":0.0,"trust":0,"disrespect":0,"pressure":0,"crisis":0,"feelings":0.,',
    '"circumstances":0.,"comfort":0.,"advice":0.0,"intensity":0.},"terms":["","sketch":"',
    '{"kind":"message","at":1,"day":"20","points":0,"depth":0,"pointsIfDeeper":0,"dailyCeiling":80,"behaviours":[',
    '"disclosure","emotion","empathy","inquiry","picking-up","question","substance"],"gaming":null,"offence":null}',
    '"change":"aside","change":"shift","change":"return","change":"none","relevance":1,"isKey":true,"topic":{"id":"',
    '{"parentId":"","change":"deepens","relevance":0.,"isKey":false,"topic":{"id":"","label":"","at":"20',
    'Z"},"leansOn":null}',
  ].join(""),
);

// No JSON begins with this byte.
const VERSION = 1;
// Small buffers, since setting zlib up costs more than these few bytes do.
const OPTIONS = { dictionary: DICTIONARY, windowBits: 13, memLevel: 6, chunkSize: 2048 };

/** Deflated, or plain where that is shorter. */
export function packJson(value: unknown): Buffer {
  const plain = Buffer.from(JSON.stringify(value));
  const packed = Buffer.concat([Buffer.of(VERSION), deflateRawSync(plain, OPTIONS)]);
  return packed.length < plain.length ? packed : plain;
}

export function unpackJson<T>(bytes: Buffer): T {
  return JSON.parse((bytes[0] === VERSION ? inflateRawSync(bytes.subarray(1), OPTIONS) : bytes).toString());
}
