import { describe, expect, test } from "vitest";
import { after, chat } from "../../../test/thread-chat.ts";
import { DAY, HOUR } from "../../config/clock.ts";
import { advanceThread } from "./advance.ts";

const TALK = {
  en: {
    opens: (subject) => `Tell me everything about ${subject}`,
    subjects: ["sickle-cell anaemia", "the Ottoman navy", "Kubernetes", "kintsugi", "fixed-rate mortgages"],
    asides: [
      "I didn't speak Portuguese",
      "sorry, typo",
      "brb, someone at the door",
      "lol",
      "can you speak more simply",
      "your answers are too long",
      "thanks!",
      "why are you talking like a robot?",
      "👍",
      "hang on, my cat is on the keyboard",
    ],
    followUps: [
      "cure? treatment?",
      "how much does it cost?",
      "and for children?",
      "why?",
      "tell me more",
      "any examples?",
      "which type?",
    ],
  },
  pt: {
    opens: (subject) => `Fale tudo sobre ${subject}`,
    subjects: ["anemia falciforme", "a marinha otomana", "Kubernetes", "kintsugi", "crédito consignado"],
    asides: [
      "Eu não falei inglês",
      "desculpa, erro de digitação",
      "peraí, campainha",
      "kkkk",
      "fala mais simples",
      "suas respostas são longas demais",
      "valeu!",
      "por que você tá falando igual robô?",
      "👍",
      "já volto, o gato subiu no teclado",
    ],
    followUps: [
      "cura? tratamento?",
      "quanto custa?",
      "e em crianças?",
      "por quê?",
      "conta mais",
      "algum exemplo?",
      "qual tipo?",
    ],
  },
};

describe.for(["en", "pt"])("in %s", (language) => {
  const { opens, subjects, asides, followUps } = TALK[language];

  test.for(asides)("after the aside %j, any follow-up is about any subject", (aside) => {
    for (const subject of subjects) {
      for (const followUp of followUps) {
        const [, , said, , { thread, note }] = chat(language, [
          opens(subject),
          "> Hm.",
          aside,
          "> Ok.",
          followUp,
        ]);
        expect(said.note.change).toBe("aside");
        expect(note, `${subject}: ${followUp}`).toMatchObject({
          change: "deepens",
          parentId: "0",
          leansOn: expect.stringContaining(subject.replace(/^(the|a) /, "")),
        });
        expect(note.relevance).toBeGreaterThan(said.note.relevance);
        expect(thread.switches).toBe(0);
      }
    }
  });
});

test.for([
  [
    "en",
    "Tell me about sickle-cell anaemia",
    "Anyway, I am planning a trip to Japan",
    "how much would it cost?",
    /Japan/,
  ],
  ["en", "my dog keeps barking at night", "I got fired today", "what should I do?", /fired/],
  ["en", "how do black holes form?", "what's a good lasagne recipe?", "how long?", /lasagne/],
  ["en", "my boss is driving me mad", "enough about work, I bought a guitar", "any tips?", /guitar/],
  ["en", "I have a maths exam soon", "do you like jazz?", "why?", /jazz/],
  [
    "pt",
    "Fale sobre anemia falciforme",
    "Enfim, estou planejando uma viagem ao Japão",
    "quanto custa?",
    /Japão/,
  ],
  ["pt", "meu cachorro late a noite toda", "fui demitido hoje", "o que eu faço?", /demitido/],
  ["pt", "como se formam os buracos negros?", "me indica uma receita de lasanha", "quanto tempo?", /lasanha/],
  ["pt", "meu chefe me deixa louco", "mudando de assunto, comprei um violão", "alguma dica?", /violão/],
  ["pt", "tenho prova de matemática", "você gosta de samba?", "por quê?", /samba/],
])("a real change drops the old topic: %s, %j then %j", ([language, first, second, followUp, topic]) => {
  const [old, changed, { thread, note }] = chat(language, [first, second, followUp]);
  expect(changed.note).toMatchObject({ change: "shift", parentId: null, isKey: true, leansOn: null });
  expect(note.leansOn).toMatch(topic);
  expect(note.leansOn).not.toContain(old.thread.topic.label);
  expect(thread).toMatchObject({ switches: 1, path: [old.thread.topic, thread.topic] });
  expect(thread.unanswered.map(({ messageId }) => messageId)).not.toContain("0");
});

test.for([
  ["en", "my dog is limping", "the vet can only see him on friday"],
  ["en", "Tell me about lupus", "my aunt has it"],
  ["pt", "Fale sobre lúpus", "minha tia tem"],
  ["en", "I got fired today", "I have savings for three months"],
  ["en", "we are going to Japan in April", "the flights were cheap"],
  ["en", "Tell me about sickle-cell anaemia", "does a transplant help?"],
  ["pt", "meu cachorro está mancando", "o veterinário só atende na sexta"],
  ["pt", "fui demitido hoje", "tenho reserva pra três meses"],
  ["pt", "vamos pro Japão em abril", "as passagens estavam baratas"],
  ["pt", "Fale sobre anemia falciforme", "transplante resolve?"],
])("new words on the same subject are no change: %s, %j then %j", ([language, first, second]) => {
  const { thread, note } = after(language, [first, second]);
  expect([note.change, thread.topic.id, thread.switches]).toEqual(["deepens", "0", 0]);
});

test.for([
  ["en", "can we change the subject"],
  ["en", "how old are you?"],
  ["en", "tell me about yourself"],
  ["pt", "vamos mudar de assunto"],
  ["pt", "quantos anos você tem?"],
  ["pt", "me fala de você"],
])("in %s, %j puts the topic down without naming another", ([language, text]) => {
  const { thread, note } = after(language, [TALK[language].opens("diabetes"), text]);
  expect([thread.topic, note.change, note.leansOn]).toEqual([null, "shift", null]);
});

const TWO_TOPICS = {
  en: ["my sister's wedding is in June", "unrelated, my laptop keeps crashing"],
  pt: ["o casamento da minha irmã é em junho", "mudando de assunto, meu notebook vive desligando"],
};

test.for([
  ["en", "back to the wedding, what should I wear?"],
  ["en", "as I was saying"],
  ["en", "I still need a dress for the wedding"],
  ["pt", "voltando ao casamento, o que eu visto?"],
  ["pt", "como eu ia dizendo"],
  ["pt", "ainda preciso de um vestido pro casamento"],
])("in %s, %j returns to the earlier topic", ([language, text]) => {
  const { thread, note } = after(language, [...TWO_TOPICS[language], text]);
  expect(note).toMatchObject({ change: "return", parentId: "0" });
  expect(thread.path.map(({ id }) => id)).toEqual(["0", "1", "0"]);
  expect(thread.switches).toBe(2);
});

test.for([
  [
    "en",
    "> By the way, I started a pottery class.",
    "how much does it cost? the cure I mean",
    "oh, I love pottery",
  ],
  ["pt", "> Aliás, comecei uma aula de cerâmica.", "e o tratamento?", "ah, adoro cerâmica"],
])(
  "in %s, a subject of hers is the topic only if the user takes it up",
  ([language, offer, ignores, takes]) => {
    const lines = [TALK[language].opens("diabetes"), offer];
    expect(after(language, lines).note).toMatchObject({ change: "aside", topic: { id: "0" } });
    expect(after(language, [...lines, ignores]).note.leansOn).toBe("diabetes");
    expect(after(language, [...lines, takes]).note).toMatchObject({ change: "shift", topic: { id: "1" } });
  },
);

test.for([
  ["en", "good morning!", "and the treatment?"],
  ["pt", "bom dia!", "e o tratamento?"],
])(
  "in %s, a long silence puts the topic down, and a follow-up picks it up",
  ([language, greeting, followUp]) => {
    const opening = TALK[language].opens("diabetes");
    expect(after(language, [opening, HOUR, greeting]).thread.topic.label).toBe("diabetes");
    expect(after(language, [opening, DAY, greeting]).thread.topic).toBeNull();
    const { thread, note } = after(language, [opening, DAY, greeting, followUp]);
    expect([note.leansOn, thread.switches]).toEqual(["diabetes", 0]);
  },
);

test.for([
  ["en", ["symptoms?", "and the treatment?", "new topic: Roman history"], ["symptoms", "treatment"]],
  ["pt", ["sintomas?", "e o tratamento?", "outro assunto: império romano"], ["sintomas", "tratamento"]],
])("in %s, subtopics gather under a topic and go with it", ([language, lines, subtopics]) => {
  const steps = chat(language, [TALK[language].opens("diabetes"), ...lines]);
  expect(steps[2].thread.subtopics).toEqual(subtopics);
  expect(steps[3].thread.subtopics).toEqual([]);
});

test("the encoder links words that no list does", () => {
  const { thread } = after("en", ["I started doing kintsugi"]);
  const turn = {
    id: "1",
    role: "user",
    text: "I bought urushi lacquer",
    language: "en",
    at: new Date(120_000),
  };
  const changeAt = (cosine) => advanceThread(thread, turn, new Map([["0", cosine]])).note.change;
  expect([changeAt(0.7), changeAt(0)]).toEqual(["deepens", "shift"]);
});

function noteAfter(language, lines, text, cosines) {
  const turn = { id: "next", role: "user", text, language, at: new Date(HOUR) };
  return advanceThread(after(language, lines).thread, turn, new Map(Object.entries(cosines))).note;
}

test.for([
  ["en", ["I'm watching a Korean drama", "> Are you enjoying it?"], "the landlord is raising the rent", 0.12],
  ["pt", ["tô vendo uma série coreana", "> Está gostando?"], "o senhorio vai aumentar a renda", 0.23],
])("in %s, unrelated news is a change even in place of an answer", ([language, lines, text, cosine]) => {
  expect(noteAfter(language, lines, text, { 0: cosine, 1: cosine }).change).toBe("shift");
});

test.for([
  ["en", ["what is endometriosis?", "anyway, my wifi is awful today"], "surgery?"],
  ["pt", ["o que é endometriose?", "enfim, minha internet tá horrível hoje"], "tem cirurgia?"],
])(
  "in %s, a bare question goes past a passing remark only if it suits the topic before",
  ([language, lines, text]) => {
    expect(noteAfter(language, lines, text, { 0: 0.4, 1: 0.1 })).toMatchObject({
      change: "return",
      topic: { id: "0" },
    });
    expect(noteAfter(language, lines, text, { 0: 0.2, 1: 0.2 }).topic.id).toBe("1");
  },
);

test.for([
  ["en", "my plant is turning yellow", "I'll water it less. Do you play chess?", /chess/],
  ["pt", "minha planta tá amarelando", "vou regar menos. você joga xadrez?", /xadrez/],
])(
  "in %s, a new topic is named without the last words on the old one",
  ([language, first, second, label]) => {
    expect(after(language, [first, second]).thread.topic.label).toMatch(label);
  },
);

test("an announced change is no return on one shared word", () => {
  const lines = ["tell me about Icelandic volcanoes", "anyway, my boss is leaving"];
  expect(after("en", [...lines, "changing the subject: Icelandic horses"]).note.change).toBe("shift");
});
