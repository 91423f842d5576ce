import type { Unit } from "../../signals/heads/model.ts";
import { convertUnit, type Packed, pack, unpack } from "../../signals/heads/packing.ts";
import type { Classifier } from "./classifier.ts";

export type PackedClassifier = { vocabulary: string; byWords: Unit<Packed>; byMeaning: Unit<Packed> };

const SEPARATOR = "|";

export const packClassifier = ({ vocabulary, byWords, byMeaning }: Classifier): PackedClassifier => ({
  vocabulary: [...vocabulary.keys()].join(SEPARATOR),
  byWords: convertUnit(byWords, pack),
  byMeaning: convertUnit(byMeaning, pack),
});

export const unpackClassifier = ({ vocabulary, byWords, byMeaning }: PackedClassifier): Classifier => ({
  vocabulary: new Map(vocabulary.split(SEPARATOR).map((name, place) => [name, place])),
  byWords: convertUnit(byWords, unpack),
  byMeaning: convertUnit(byMeaning, unpack),
});
