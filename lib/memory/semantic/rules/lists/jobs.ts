import { Glossary } from "../glossary.ts";

export const JOBS = new Glossary(`
  nurse=enfermeir@ doctor/physician/gp=médic@ surgeon=cirurgião/cirurgiã dentist=dentista vet/veterinarian=veterinári@ pharmacist=farmacêutic@
  midwife=parteira paramedic/emt=socorrista/paramédic@ physiotherapist/physio=fisioterapeuta therapist/counsellor/counselor=terapeuta
  psychologist=psicólog@ psychiatrist=psiquiatra nutritionist/dietitian=nutricionista carer/caregiver/cna/aide=cuidador/cuidadora hygienist=higienista
  teacher/tutor=professor/professora/prof/educador/educadora/pedagog@/explicador/explicadora professor/lecturer=docente instructor/trainer/coach=instrutor/instrutora/treinador/treinadora/personal
  librarian=bibliotecári@ researcher=pesquisador/pesquisadora/investigador/investigadora scientist=cientista biologist=biólog@ chemist=químic@ geologist=geólog@
  engineer=engenheir@ developer/programmer/dev/coder=programador/programadora/desenvolvedor/desenvolvedora/dev/informátic@ analyst=analista designer=designer
  architect=arquitet@ technician/tech=técnic@ administrator/admin/sysadmin=administrador/administradora consultant/adviser/advisor=consultor/consultora/assessor/assessora
  lawyer/attorney/solicitor/barrister/paralegal=advogad@ judge=juiz/juíza accountant/bookkeeper=contador/contadora/contabilista auditor/actuary=auditor/auditora
  banker/teller=bancári@ economist=economista broker/realtor/estate_agent=corretor/corretora agent=agente recruiter=recrutador/recrutadora
  manager=gerente/gestor/gestora director/ceo/cto/executive/principal=diretor/diretora supervisor/foreman/team_lead/team_leader=supervisor/supervisora/encarregad@
  coordinator=coordenador/coordenadora assistant=assistente/auxiliar/ajudante secretary=secretári@ receptionist=recepcionista/rececionista clerk=escriturári@/balconista/atendente
  cashier=caixa salesman/saleswoman/salesperson/rep=vendedor/vendedora/representante/comercial shopkeeper=comerciante/lojista/feirante
  entrepreneur/founder/business_owner=empresári@/empreendedor/empreendedora freelancer/contractor=freelancer/freela/autônom@/autónom@ intern/apprentice/trainee=estagiári@/aprendiz/trainee
  chef/cook=cozinheir@/chef baker=padeir@/confeiteir@/pasteleir@/doceir@/boleir@ butcher=açougueir@/talhante waiter/waitress/server=garçom/garçonete/empregad@_de_mesa barista=barista
  bartender/barman/barmaid=bartender/barman cleaner/janitor/housekeeper/custodian=faxineir@/diarista/zelador/zeladora/doméstica nanny/babysitter/childminder=babá
  driver/trucker/cabbie=motorista/caminhoneir@/camionista/taxista/uber/maquinista courier=entregador/entregadora/motoboy/estafeta pilot=piloto flight_attendant=comissári@/aeromoça
  postman/mailman/mail_carrier/postie=carteir@ mechanic=mecânic@ electrician/lineman=eletricista/electricista plumber=encanador/canalizador carpenter/joiner=carpinteir@/marceneir@
  builder/bricklayer/roofer/plasterer/labourer/laborer/scaffolder=pedreir@/servente welder=soldador/soldadora/serralheir@ painter/decorator=pintor/pintora
  operator/machinist/dispatcher=operador/operadora worker=operári@/metalúrgic@ farmer/rancher=agricultor/agricultora/fazendeir@/agrônom@/produtor/produtora fisherman=pescador/pescadora
  gardener/landscaper=jardineir@ florist=florista hairdresser/stylist/hairstylist=cabeleireir@ barber=barbeir@ beautician/esthetician=esteticista/manicure/maquiador/maquiadora/massagista
  seamstress/tailor=costureir@/alfaiate firefighter/fireman=bombeir@ police_officer/officer/cop/policeman/detective=policial/polícia/delegad@/pm guard/bouncer/lifeguard=segurança/vigilante/porteir@
  soldier=militar/soldado/sargento sailor=marinheir@ civil_servant=servidor/servidora/funcionári@/concursad@ social_worker=assistente_social
  journalist/reporter=jornalista/repórter writer/author/copywriter=escritor/escritora/redator/redatora editor=editor/editora/revisor/revisora translator/interpreter=tradutor/tradutora/intérprete
  photographer/videographer=fotógraf@ illustrator/animator=ilustrador/ilustradora artist=artista/tatuador/tatuadora/artesão/artesã musician=músico singer=cantor/cantora actor/actress=ator/atriz
  dancer=bailarin@/dançarin@ producer=produtor marketer=publicitári@ inspector/surveyor=inspetor/inspetora/fiscal specialist=especialista planner=planejador guide=guia
  priest/pastor/vicar=padre/pastor/pastora optician/optometrist=optometrista radiographer/radiologist=radiologista pediatrician=pediatra speech_therapist=fonoaudiólog@ miner=garimpeir@
  tattooist=tatuador groomer=tosador/tosadora caretaker/porter=contínuo underwriter/adjuster=securitári@ installer/fitter=instalador/montador/gesseiro/vidraceiro
  educator=monitor/monitora brewer=cervejeir@ jeweller/jeweler=ourives butler=copeir@/camareir@/merendeir@ binman=gari locksmith=chaveir@ ranger=guarda attendant=frentista stocker=estoquista/repositor/repositora stay_at_home_mom/stay_at_home_mum/stay_at_home_dad/housewife/homemaker=don@_de_casa`);

/** Businesses, which someone may run or work in. */
export const BUSINESSES = {
  en: `
    business company shop store bakery cafe restaurant bar pub salon barbershop studio agency firm startup farm garage gym clinic practice
    b&b food_truck daycare brewery bookshop bookstore hotel hostel stall`,
  pt: `
    empresa negocio loja lojinha padaria confeitaria cafe cafeteria restaurante bar salao barbearia estudio agencia startup oficina academia clinica
    consultorio escritorio lanchonete pizzaria hamburgueria mercadinho pousada papelaria floricultura pet_shop petshop brecho atelie pastelaria`,
};

/** What "I'm in ..." means as a line of work. */
export const FIELDS = `
  sales it hr tech marketing finance accounting insurance retail construction logistics healthcare hospitality recruitment real_estate advertising publishing
  banking consulting manufacturing education customer_service software cybersecurity`;
