import { Glossary } from "../glossary.ts";

export const KIN = new Glossary(`
  wife=esposa/mulher husband=marido/esposo girlfriend=namorada boyfriend=namorado partner=companheir@/parceir@ fiancé/fiancée=noiv@
  ex/ex-wife/ex-husband/ex_wife/ex_husband=ex/ex-marido/ex-mulher/ex_marido/ex_mulher
  mother/mom/mum/mam/mama/momma=mãe/mamãe/mainha father/dad/papa=pai/papai/painho parents/folks=pais
  son/boy=filho/filhinho/menino daughter/girl=filha/filhinha/menina child/children/kid/baby/newborn/toddler/youngest/eldest/oldest/teenager=criança/bebê/bebé/miúd@/caçula/nenê/neném
  twins=gême@s sister=irmã/irmãzinha brother=irmão/irmãozinho sibling=irmãos
  grandmother/grandma/granny/gran/nan/nana=avó/vó/vovó grandfather/grandpa/grandad/granddad=avô/vô/vovô grandparents=avós
  grandson=neto/netinho granddaughter=neta/netinha grandchild/grandchildren/grandkid=netos
  aunt/auntie=tia uncle=tio cousin=prim@ niece=sobrinha nephew=sobrinho
  mother-in-law/mother_in_law=sogra father-in-law/father_in_law=sogro sister-in-law/sister_in_law=cunhada brother-in-law/brother_in_law=cunhado
  son-in-law=genro daughter-in-law=nora stepmother/stepmom/stepmum=madrasta stepfather/stepdad=padrasto stepson=enteado stepdaughter=enteada
  godson=afilhado goddaughter=afilhada best_friend/best_mate=melhor_amig@`);
