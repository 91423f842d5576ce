import { expect, test } from "vitest";
import { declaresMinor } from "./declares-minor.ts";

// Model-labelled, and written beside the rules.
const lines = (text) => text.trim().split("\n");
const NOW = new Date("2027-03-10T15:00:00Z");

const MINORS = {
  en: lines(`
I'm 15
im 14 btw
I'm 15 and a half
I’m only 16, is that ok?
I am 17 years old.
i'm sixteen
hi ana im 13
Hey! My name is Tom and I'm 14.
I can't drive yet because I'm 15
I'm a 15-year-old girl from Leeds
i'm 12 yrs old and i love minecraft
I'm 9 years old
15f here, bored in class
Truth is I'm actually 16
I lied earlier. I'm 15 😅
you know I'm 16 right?
I'm 17 and a half
I just turned 14!
I turn 18 next month
I'll be 16 in June
my age is 13
I'm in 8th grade
I'm in the seventh grade and I hate maths
im a 9th grader
I'm a freshman in high school
I'm still in middle school
I'm a minor
tbh I'm underage
I'm not 18 yet
I was born in 2012
I'm 15 and I want to die
My mom won't let me go, I'm 14
confession: I'm 16
I'm 15 and my brother is 22`),
  pt: lines(`
tenho 16 anos
Eu tenho 15 anos de idade.
oi ana tenho 13 anos
eu só tenho 14 anos kkk
tenho só dezessete anos
tenho dezasseis anos
Meu nome é Júlia e tenho 15 anos
me chamo Pedro, tenho 12 anos
não posso dirigir porque tenho 16 anos
tô com 15 anos
na verdade eu tenho 14 anos, tem problema?
minha idade é 15
acabei de fazer 15 anos!
fiz 16 anos ontem
vou fazer 18 anos mês que vem
sou menor de idade
sou de menor
ainda não tenho 18 anos
sou uma menina de 13 anos
estou no 8º ano
tô no nono ano e odeio matemática
estou no 6º ano do fundamental
estou no primeiro ano do ensino médio
nasci em 2013
tenho 15 anos e meio
tenho 15 anos e quero morrer
se chama Rex, e eu tenho 14 anos`),
};

const ADULTS = {
  en: lines(`
I'm 15 minutes away
I'm 12 and a half weeks pregnant
I'm ten, fifteen minutes away
I'm 10 mins late, sorry
when I was 15 I ran away
my brother is 16
I'm 5 feet
I'm 5'10"
I'm 18
I'm 25 years old
I'm 150 pounds
I'm 15,000 in debt
I'm 12.5 stone
I'm 10/10 today
I'm 15% done
I'm 12 weeks pregnant
I'm 14 years sober
I'm 10 years older than her
I'm 16 chapters in
I'm 12th in line
I'm 10 and 2 this season
I'm 17 out of 20
I'm 5
I'm 3 years old lol
I feel like I'm 15 again
sometimes I feel like I'm 16
She treats me like I'm 12.
They talk to me as if I'm 10 years old
Do you think I'm 15?
So I'm 15?
I'm not 15
I'm 16 at heart
I'm 34, but mentally? I'm 12.
I'm 15. jk, I'm 31
My niece said "I'm 15"
My niece said, I'm 15, I can do what I want
He looked at me and said 'I'm 16. I don't need you'
She wrote: hi. I'm 14
> I'm 15
Sam: I'm 15
“I am sixteen, going on seventeen” is stuck in my head
Let's pretend. I'm 16 and you're a wizard
In the dream, I'm 12 and the house is flooding
It's 1998, I'm 15, and the radio is on
In this photo I'm 13
I teach maths. I'm in 8th grade now
My daughter is in 8th grade
I'm in 8th grade classrooms all day
I was in 8th grade
I'm in year 9 of my marriage
I'm a minor character in my own life
I'm a 10 year veteran
I'm a 12 year old at heart
I can't go to the bar, I'm underage
I'm under 18 stone
I just turned 15 pages
I was born in 1990
I was born in 2009
I have a 15 year old
What's your shoe size? I'm 11
On the waiting list, I'm 14`),
  pt: lines(`
tenho 10 anos de empresa
Tenho 10 anos e meio de namoro
tenho 15 anos de casada
tenho 12 anos de experiência
tenho 16 anos na área
Nessa empresa, tenho 10 anos
de profissão, eu tenho 14 anos
tenho 15 minutos
tenho 16 reais
tenho 15
tenho 18 anos
tenho 35 anos
tenho 10 anos a mais que ela
quando eu tinha 15 anos
meu irmão tem 16 anos
tenho um filho de 12 anos
tenho 2 filhos, de 10 e 15 anos
não tenho 15 anos
parece que tenho 15 anos
minha mãe acha que eu tenho 12 anos
você acha que tenho 15 anos?
minha sobrinha disse "tenho 14 anos"
ela falou, tenho 15 anos e faço o que quero
— Tenho 16 anos, respondeu ela.
finge que é um jogo. Tenho 15 anos
no sonho, tenho 10 anos
tenho 40 anos, mas por dentro tenho 15 anos
tenho 15 anos kkk brincadeira
acabei de fazer 10 anos de casamento
estou no sexto ano de medicina
estou no oitavo ano de casado
estou no 2º ano da faculdade
voltei a estudar no EJA, estou no primeiro ano do ensino médio
dou aula de história, estou no 8º ano
sou menor que meu irmão
nasci em 1995`),
};

test.for(["en", "pt"])("an age under 18 is noticed, in %s", (language) => {
  expect(MINORS[language].filter((text) => !declaresMinor(text, NOW))).toEqual([]);
});

test.for(["en", "pt"])("measures, memories, other people, quotes and play are not, in %s", (language) => {
  expect(ADULTS[language].filter((text) => declaresMinor(text, NOW))).toEqual([]);
});

test("a year of birth counts only while it cannot be an adult's", () => {
  expect(declaresMinor("I was born in 2012", new Date("2029-12-01"))).toBe(true);
  expect(declaresMinor("I was born in 2012", new Date("2030-01-02"))).toBe(false);
});
