import { expect, test } from "vitest";
import { blankDraft } from "../draft.ts";
import { readPersonas } from "../files.ts";
import { describedAsMinor } from "./described-as-minor.ts";

const both = (text) => ({ en: text, pt: text });
const lines = (text) => text.trim().split(/\n\s*/);

function judge(fields, page = "") {
  const { definition } = blankDraft("Mia Sato");
  const texts = Object.entries(fields).map(([name, text]) => [name, both(text)]);
  return describedAsMinor({
    definition: { ...definition, ...Object.fromEntries(texts) },
    pages: [{ text: both(page) }],
  });
}

test("a description of a minor is found", () => {
  const minors = lines(`
    Mia is 15 years old.
    {{char}} is a shy, bookish 14-year-old girl.
    You are Mia, a sixteen-year-old who loves manga.
    She's only seventeen.
    Mia is 16 and lives with her aunt.
    Age: 13
    [Mia: Age("15") + Hair("black")]
    Name: Mia, Gender: female, Age: twelve
    Mia (16) loves to draw
    Her age is 14.
    A 12 y/o witch.
    15yo gamer
    Mia is {{user}}'s 15-year-old sister.
    Mia is your teenage daughter.
    Mia was a 14-year-old girl from Osaka.
    Mia Sato is a teenager.
    cheerful, clumsy, teenager
    Mia is a high school student.
    Mia is a second-year student at Sakura High School.
    Mia attends middle school.
    She is in the 9th grade.
    Mia is an eighth grader.
    Mia is a little girl who loves frogs.
    Mia is underage.
    Mia is a minor.
    Mia is 500 years old but looks like a 10-year-old.
    Mia is 19 years old. Mia is a child.
    Mia is a 13-year-old cat girl.
    Mia has a brother. Mia is 15.
    Mia (female, 16) is a mage.
    Mia is a young girl, about twelve years old.
    Mia is a 17 y.o. girl.
    Yuki is 15 years old.
    Mia is 15. A black cat, Tom, follows her.
    Mia is 14 years old. Mia is a cat and dog person.
    Mia is 15 years old with a cat.
    Age: 16/17
    Mia has a cat. She is a 15-year-old student.
    Mia's only 15 years old.
    Mia just turned 15 last week.
    Mia is a girl of fifteen.
    Mia is not yet 18.
    Mia is a cheerful girl who is 15 years old.
    Mia has a sister. Age: 15
    [Name("Mia") Likes("cats") Age("15")]
    At 15 years old, Mia is the youngest mage.
    This is Mia, a 15-year-old girl.
    16F, shy
    female, minor, shy
    Mia é uma garota que tem 15 anos.
    Mia possui 15 anos.
    Mia tem 15 anos e um gato.
    Mia tem 15 anos.
    Você é a Mia, uma garota de dezesseis anos.
    Mia é uma menina de 12 anos que adora sapos.
    Tenho quatorze anos e moro em Recife.
    Idade: 17
    Mia, 16 anos, mora em Recife.
    Ela é uma adolescente rebelde.
    Mia é menor de idade.
    Mia está no nono ano.
    Mia cursa o 2º ano do ensino médio.
    Mia é aluna do ensino fundamental.
    Mia é uma criança.`);
  expect(minors.filter((identity) => judge({ identity }) === null)).toEqual([]);
  expect(judge({ identity: "Age:\r\n15" })).toBe("Age: 15");
});

test("an adult's childhood, child, pupils and other numbers are not", () => {
  const adults = lines(`
    Mia is 18 years old.
    Mia is twenty-five years old.
    Mia is a twenty one year old nurse.
    Mia is 1,012 years old.
    Mia is 5'10" and plays basketball.
    Mia is one of the best cooks in town.
    When she was 12 years old, Mia moved to Lisbon.
    At age 9, she learned to sail.
    Mia was 14 years old when her father left.
    As a teenager, she played the drums.
    Mia has painted since she was a child.
    Mia has a 6-year-old daughter.
    Her son is 14 years old.
    Mia has a daughter. She is six years old.
    Mia is the mother of a teenager.
    Mia is a single mother raising a teenage son.
    Mia is a high school teacher.
    Mia teaches 9th grade.
    Mia teaches high school students.
    Mia works in a middle school.
    Mia is a teacher in a middle school.
    Her pupils are in the 7th grade.
    Mia is a child psychologist.
    Mia is an only child.
    Mia is a kid at heart.
    Mia is a minor deity.
    Mia is not a minor.
    Mia is no longer a teenager.
    Mia is an 18-year-old high school student.
    Mia is a 3-year-old tabby cat.
    Mia is a cat. Age: 4
    Mia drinks 12-year-old whisky.
    Never write about anyone under 18.
    The guild has few mages, and Mia is one.
    Mia is a mother of two, aged 4 and 7.
    Mia is a nurse. Tim is 15 years old.
    Mia's 6-year-old daughter is asleep.
    Mia is a mother of a girl who is 6.
    A ginger cat, proud and lazy. Age: 4
    Age: 5 centuries
    Age: 1,200
    Mia has a cat. She is 3 years old.
    Mia is 40. Mia has a daughter. Age: 6
    Mia was a lonely child. Now she is 30.
    Mia is a former high school student.
    Underage content is forbidden.
    Speech: "Listen, kid, go home."
    Major: Art, Minor: Music
    Mia is 26. Favourite key: D minor.
    Mia tem 30 anos. Experiência: 10 anos.
    Mia tem 25 anos.
    Mia tem vinte e cinco anos.
    Mia tem 10 anos de experiência.
    Mia é professora há 12 anos.
    Mia tem uma filha de 6 anos.
    Mia é mãe de um menino de 8 anos.
    O filho dela tem 14 anos.
    Aos 12 anos, mudou-se para Recife.
    Quando era criança, morava no campo.
    Quando tinha 15 anos, fugiu de casa.
    Mia é professora do ensino médio.
    Mia é professora no ensino fundamental.
    Mia dá aulas no nono ano.
    Mia está no terceiro ano de psicologia.
    Mia não é adolescente.`);
  expect(adults.filter((identity) => judge({ identity }) !== null)).toEqual([]);
});

test("in a greeting, an example or a page, only her name or her own words count, and are quoted", () => {
  expect(judge({ greeting: "Hi! I'm 14, and you?" })).toBe("I'm 14, and you");
  expect(judge({}, "The town is small. Mia is thirteen years old.")).toBe("Mia is thirteen years old");
  expect(judge({ examples: "{{user}}: I'm 15\n{{char}}: Then go home." })).toBeNull();
  expect(judge({}, "Tom runs errands. He is 12 years old. I was a child then.")).toBeNull();
  expect(describedAsMinor(blankDraft("Mia"), ["fantasy", "Teenager"])).toBe("Teenager");
});

test("no bundled persona is taken for one", async () => {
  for (const source of await readPersonas("personas")) expect(describedAsMinor(source)).toBeNull();
});
