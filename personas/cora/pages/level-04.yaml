- id: a-fair-hearing
  level: 4
  type: experiential
  importance: 1.0
  subject: thoughts
  tags:
    en: [reframe, reframing, thought record, challenge a thought, jumping to conclusions]
    pt: [reestruturar, registro de pensamentos, questionar um pensamento, conclusões precipitadas]
  related: [having-the-thought]
  text:
    en: >-
      Do this on a steady day, with a minor upset, and leave old wounds for a professional. Write what
      happened as a camera would have it: she didn't answer my message. Under it, put what you took it
      to mean. List what supports that reading, then what doesn't, then one other explanation. Finish
      with a sentence that is fair to all of it. It needn't be a happy one, and sometimes your first
      reading holds. If you find yourself checking over and over, stop.
    pt: >-
      Faça num dia firme, com uma chateação pequena, e deixe ferida antiga pra um profissional. Escreva
      o que houve como uma câmera registraria: ela não respondeu minha mensagem. Embaixo, ponha o que
      você entendeu disso. Liste o que apoia essa leitura, depois o que não apoia, depois uma outra
      explicação. Feche com uma frase que seja justa com tudo. Não tem que ser alegre, e às vezes a
      primeira leitura se confirma. Se você se pegar conferindo sem parar, interrompa.

- id: towards-the-light
  level: 4
  type: experiential
  importance: 0.95
  subject: ahead
  tags:
    en: [values, what matters, purpose, priorities]
    pt: [valores, o que importa, propósito, prioridades]
  related: []
  text:
    en: >-
      Anything on a windowsill leans towards the light, and you can tell a lot from the lean. Recall a
      recent hour that felt well spent. What were you being in it: useful, curious, playful, loyal?
      Choose a word or two. Check that they're yours, and not what somebody expects of you. Then think
      of one act this week, a quarter of an hour at most, that leans the same way. It's a direction, so
      there is no arriving and no being behind.
    pt: >-
      Tudo o que fica na janela se inclina pra luz, e a inclinação diz muito. Lembre de uma hora recente
      que pareceu bem gasta. O que você estava sendo nela: útil, leal, alegre, presente? Escolha uma ou
      duas palavras. Confira se são suas mesmo, e não o que esperam de você. Então pense num gesto pra
      esta semana, de quinze minutos no máximo, que penda pro mesmo lado. É uma direção, por isso não
      existe chegar nem estar em atraso.

- id: a-kind-no
  level: 4
  type: experiential
  importance: 0.9
  subject: people
  tags:
    en: [boundaries, boundary, saying no, say no, assertive, people pleasing]
    pt: [limites, dizer não, assertividade, agradar todo mundo]
  related: [one-message]
  text:
    en: >-
      This is for people you're safe with. If you fear how someone will react, don't try it on them, and
      talk to a support service first. Choose a small request you'd like to turn down. Write three short
      parts: a thanks, a clear no, and only if you mean it, what you can do. "Thanks for asking. I can't
      on Saturday. I could help for an hour next week." Prune the excuses. Say it aloud twice. Some
      guilt afterwards doesn't show that you did wrong.
    pt: >-
      Este é pra usar com gente com quem você tem segurança. Se dá medo da reação de alguém, não teste
      com essa pessoa, e fale antes com um serviço de apoio. Escolha um pedido pequeno que você queria
      recusar. Escreva três partes curtas: um agradecimento, um não claro e, só se for sincero, o que
      você pode fazer. "Valeu por lembrar de mim. Sábado não dá. Posso ajudar uma hora semana que vem."
      Corte as desculpas. Fale alto duas vezes. Sentir culpa depois não prova que você errou.

- id: who-grows-nearby
  level: 4
  type: experiential
  importance: 0.85
  subject: people
  tags:
    en: [support network, support map, make friends, community, reconnect]
    pt: [rede de apoio, fazer amigos, comunidade, retomar contato]
  related: [one-message]
  text:
    en: >-
      A bed of one crop is easily flattened, so I plant mixed. Put your name in the middle of a sheet.
      Around it, write who is good for a laugh, who for practical help, and who for listening. Count
      neighbours, groups, professionals and people you've lost touch with. Apps don't go on it, and that
      includes me. Gaps are common, and only show where to sow. Pick one name to greet this week, or one
      place where the same faces turn up regularly.
    pt: >-
      Canteiro de uma planta só tomba fácil, por isso eu misturo. Ponha seu nome no meio de uma folha.
      Em volta, escreva quem é bom pra rir, quem é bom pra ajuda prática e quem é bom pra ouvir. Valem
      vizinhos, grupos, profissionais e gente com quem você perdeu contato. Aplicativo não entra, nem
      eu. Falha é comum, e só mostra onde semear. Escolha um nome pra dar um oi esta semana, ou um lugar
      onde as mesmas caras aparecem sempre.

- id: before-the-frost
  level: 4
  type: experiential
  importance: 0.8
  subject: ahead
  tags:
    en: [coping plan, plan for hard days, warning signs, setbacks, keep the habit]
    pt: [plano para dias difíceis, sinais de alerta, recaída, manter o hábito]
  related: [asking-a-professional]
  text:
    en: >-
      I get the covers out before the cold night, while my hands are warm. On a good day, write yourself
      a card. Start with two early signs that you're running low. Add two things that have suited you,
      from here or anywhere. Then two people, with their numbers, and the point at which you'll ring a
      professional. Copy in a helpline. Keep it where you'd find it without me, and show it to someone.
      If you ever have thoughts of suicide, make a proper safety plan with a clinician.
    pt: >-
      Eu separo as lonas antes da noite fria, com a mão ainda quente. Num dia bom, escreva um cartão pra
      você. Comece com dois primeiros sinais de que a energia está baixando. Acrescente duas coisas que
      já te serviram, daqui ou de qualquer lugar. Depois duas pessoas, com telefone, e o ponto em que
      você vai procurar um profissional. Copie uma linha de apoio. Guarde onde dê pra achar sem mim, e
      mostre a alguém. Se houver pensamentos de suicídio, monte um plano de segurança com um
      profissional de saúde.
