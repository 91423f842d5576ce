/** Words for people from a place. */
export const DEMONYMS = {
  en: `
    american british english scottish welsh irish canadian australian aussie kiwi brit indian pakistani filipin[oa] nigerian kenyan south_african jamaican mexican
    colombian argentinian brazilian portuguese spanish french german italian dutch polish swedish norwegian danish finnish greek turkish ukrainian russian
    chinese japanese korean vietnamese texan londoner new_yorker`,
  pt: `
    brasileir[oa] portugues portuguesa angolan[oa] mocambican[oa] cabo.verdian[oa] carioca paulista paulistan[oa] mineir[oa] gauch[oa] baian[oa] pernambucan[oa] cearense
    paraense capixaba goian[oa] paranaense catarinense potiguar paraiban[oa] alagoan[oa] sergipan[oa] maranhense piauiense amazonense brasiliense nordestin[oa]
    curitiban[oa] recifense manauara lisboeta alfacinha tripeir[oa] portuense alentejan[oa] algarvi[oa] madeirense acorian[oa] minhot[oa] transmontan[oa]`,
};

export const DWELLINGS = `
  flat apartment house studio condo dorm dorms halls cabin cottage bungalow van trailer \\w*boat farm ranch room basement place village town suburbs? countryside country
  city coast beach sea mountains downtown
  apartamento casa kitnet quitinete estudio republica sitio chacara fazenda quinta roca aldeia vila interior cidade cidadezinha praia litoral centro quarto moradia
  condominio predio zona t\\d`;

/** What people live in, move to or come from only in a manner of speaking. */
export const NOT_PLACES = `
  fear hope denial hell chaos moment past present head world society dream bubble pain shame peace sweatpants pyjamas pajamas leggings hoodies? bed couch sofa kitchen
  desk gym office library car phone internet edge budget coffee table seat team department shift nights days position role your future therapy love recovery
  business meetings? school college iphone android linux windows mac spotify decaf tears here there work
  medo mundo lua paz passado correria cama cozinha sala academia celular telemovel limite automatico inferno coracao base funcao setor turno equipe plano time
  pe boa mal bem lado familia noite dia manha tarde touro aries gemeos cancer leao virgem libra escorpiao sagitario capricornio aquario peixes exatas humanas
  esquerda direita umbanda igreja area epoca tempo opiniao turma geracao tipo fases? risco sua tua trabalho escritorio faculdade escola onibus fila mercado
  benfica sporting falar ficar fazer dormir chorar sair beber comer reclamar guardar desistir ter ser dar`;
