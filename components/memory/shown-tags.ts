import type { Locale } from "@/lib/i18n/locale.ts";
import { Glossary } from "@/lib/memory/semantic/rules/glossary.ts";
import { GLOSSARIES } from "@/lib/memory/semantic/rules/lists/glossaries.ts";

/** The tags that say what kind of fact it is. */
const KINDS = new Glossary(`
  name/called=nome/chamo nickname=apelido age/old=idade/anos birthday=aniversário
  family=família siblings=irmãos relationship/partner/married=relacionamento/namoro/casado pregnancy/pregnant/baby=gravidez/grávida/bebê
  pet/animal=animal_de_estimação/estimação home/live/city/household=casa/moro/mora/cidade
  origin/from/born/hometown=origem/nasci/natal nationality=nacionalidade
  work/job=trabalho/emprego profession=profissão company=empresa study/course=estudo/curso/faculdade
  taste/like/favourite/dislike/hate=gosto/favorito/odeio hobby=passatempo diet/food/eat=dieta/comida
  plan/upcoming=plano/agenda health=saúde allergy=alergia`);

/** Tags are kept in both languages for search. On screen, those that mean the same are one word. */
export function shownTags(tags: string[], locale: Locale): string[] {
  const sharedTerms = [KINDS, ...GLOSSARIES].flatMap((glossary) =>
    tags.flatMap((tag) => {
      const term = glossary.find(tag);
      if (!term) return [];
      const synonyms = tags.filter(
        (other) => other === term.en || other === term.pt || glossary.find(other) === term,
      );
      return synonyms.length > 1 ? { word: term[locale].replaceAll("_", " "), synonyms } : [];
    }),
  );
  return [
    ...new Set(tags.map((tag) => sharedTerms.find(({ synonyms }) => synonyms.includes(tag))?.word ?? tag)),
  ];
}
