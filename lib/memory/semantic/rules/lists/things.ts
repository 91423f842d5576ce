import { Glossary } from "../glossary.ts";

export const SUBJECTS = new Glossary(`
  law=direito medicine/med/medical=medicina nursing=enfermagem dentistry/dental=odontologia/odonto pharmacy=farmácia psychology/psych=psicologia/psico
  engineering=engenharia architecture=arquitetura economics/econ=economia business=administração/adm/gestão accounting=contabilidade/contábeis/ciências_contábeis
  finance=finanças marketing=marketing/publicidade journalism=jornalismo design=design history=história geography=geografia philosophy=filosofia
  sociology=sociologia anthropology=antropologia literature=letras/literatura linguistics=linguística education=pedagogia biology/bio=biologia/biomedicina
  chemistry/chem=química/bioquímica physics=física maths/math/mathematics=matemática statistics=estatística computing/computer_science/comp_sci/cs=computação/informática/ciência_da_computação/ads/sistemas
  programming/coding/python=programação nutrition=nutrição physiotherapy=fisioterapia/fisio veterinary=veterinária agronomy=agronomia/zootecnia
  politics/political_science=ciência_política/relações_internacionais social_work=serviço_social physical_education=educação_física cookery/culinary=gastronomia
  english=inglês spanish=espanhol french=francês german=alemão italian=italiano portuguese=português japanese=japonês korean=coreano
  mandarin/chinese=mandarim/chinês russian=russo arabic=árabe dutch=holandês greek=grego sign_language=libras`);

export const PASTIMES = new Glossary(`
  guitar=violão/guitarra piano/keyboard=piano/teclado drums=bateria bass=baixo violin/fiddle=violino cello=violoncelo flute=flauta saxophone/sax=saxofone/sax
  ukulele/banjo=ukulele/cavaquinho trumpet=trompete clarinet=clarinete accordion=sanfona/acordeão
  football/soccer=futebol/futsal/bola basketball=basquete volleyball=vôlei/voleibol/futevôlei tennis=tênis/ténis/beach_tennis padel/pickleball/squash/badminton=padel
  rugby=rugby hockey=hóquei golf=golfe cricket/baseball/softball/netball=beisebol handball=handebol/andebol chess=xadrez poker=pôquer darts/snooker=sinuca
  yoga=ioga/yoga pilates=pilates crossfit=crossfit weightlifting/lifting/powerlifting=musculação/academia boxing/kickboxing/muay_thai=boxe/muay_thai judo=judô karate=karatê
  jiu_jitsu/bjj=jiu_jitsu/jiu-jitsu/jiu capoeira=capoeira swimming=natação/hidroginástica running/jogging=corrida cycling/biking=ciclismo hiking=trilha/caminhada
  climbing/bouldering=escalada surfing=surfe/surf skating/skateboarding=skate/patinação skiing/snowboarding=esqui fishing=pesca/pescaria camping=campismo sailing/kayaking/rowing=remo/vela
  dancing/ballet/salsa/zumba=dança/balé/ballet/zumba/forró singing/choir=canto/coral theatre/theater/improv=teatro painting/watercolour/watercolor=pintura/aquarela drawing/sketching=desenho
  pottery/ceramics=cerâmica knitting=tricô/tricot crochet=crochê/croché sewing/quilting=costura embroidery=bordado woodworking=marcenaria photography=fotografia
  gardening=jardinagem cooking/baking=culinária reading=leitura poetry=poesia birdwatching=observação_de_aves meditation=meditação gaming/video_games=videogame/videojogos board_games=jogos_de_tabuleiro
  music=música film/movie=filme book=livro coffee=café tea=chá wine=vinho beer=cerveja cheese=queijo beach=praia food=comida colour/color=cor song=canção band=banda team=time`);

/** Things that are planned for a day. */
export const EVENTS = new Glossary(`
  interview=entrevista exam/test/final/midterm/quiz=prova/exame/teste/enem/vestibular/concurso/frequência appointment/checkup/check-up=consulta
  surgery/operation=cirurgia/operação scan/mri/ultrasound/biopsy=ultrassom/ressonância/ecografia/biópsia/endoscopia dentist=dentista
  wedding=casamento funeral=funeral/velório graduation=formatura/colação party/shower=festa/aniversário/chá_de_bebê/churrasco christening=batizado anniversary=bodas
  trip/holiday/vacation/cruise/honeymoon=viagem/férias/cruzeiro/lua_de_mel/intercâmbio flight=voo concert/gig/festival/recital=show/concerto/festival/recital
  presentation/speech/pitch=apresentação/palestra/seminário defence/defense/viva=defesa/banca deadline/thesis/dissertation/essay=prazo/entrega/tcc/tese/dissertação
  audition=audição date=encontro/date meeting/review=reunião conference=congresso/conferência marathon/race/triathlon/5k/10k=maratona/meia_maratona/triatlo
  tournament/competition/match=torneio/campeonato/competição hearing/court=audiência/perícia reunion=reencontro move=mudança exhibition=exposição`);

export const CONDITIONS = new Glossary(`
  diabetes/diabetic=diabetes/diabete/diabétic@ asthma/asthmatic=asma/asmátic@ adhd=tdah/phda autism/autistic=autismo/autista dyslexia/dyslexic=dislexia/disléxic@
  anxiety=ansiedade depression=depressão bipolar=bipolar/bipolaridade ocd=toc ptsd=tept insomnia=insônia/insónia migraine=enxaqueca epilepsy/epileptic=epilepsia
  arthritis=artrite/artrose lupus=lúpus fibromyalgia=fibromialgia endometriosis=endometriose pcos=sop cancer=câncer/cancro hypertension/high_blood_pressure=hipertensão/pressão_alta/hipertens@
  coeliac/celiac=celíac@ crohn's/crohns=crohn ibs=intestino_irritável eczema=eczema/dermatite psoriasis=psoríase rhinitis/hay_fever=rinite/sinusite gastritis/reflux=gastrite/refluxo
  anaemia/anemia=anemia hypothyroidism=hipotireoidismo scoliosis=escoliose sleep_apnea=apneia tinnitus=zumbido sciatica=ciática/hérnia_de_disco multiple_sclerosis=esclerose
  colourblind/colorblind/color_blind/colour_blind=daltônic@/daltónic@ deaf=surd@ dementia=demência alzheimer's/alzheimers=alzheimer parkinson's/parkinsons=parkinson
  lactose_intolerant=intolerância_a_lactose/intolerante_a_lactose`);
