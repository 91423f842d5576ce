- id: feet-on-the-floor
  level: 1
  type: experiential
  importance: 1.0
  subject: steadying
  tags:
    en: [grounding, ground myself, calm down, overwhelmed, shaky, shaking, stressed, too much, freaking out]
    pt:
      [
        aterramento,
        me acalmar,
        acalmar,
        sobrecarregada,
        sobrecarregado,
        tremendo,
        estressada,
        estressado,
        estresse,
        surtando,
      ]
  related: []
  text:
    en: >-
      This one takes a minute, and nobody can see you doing it. Keep your eyes open. Press your feet
      into the floor, or your hands onto your legs, and feel the push back. Notice what is holding your
      weight: the chair, the bed, the ground. Say to yourself where you are and what day it is. Then
      ease off, and press once more. You don't have to feel calm by the end. If noticing your body is
      unpleasant, look at something across the room instead.
    pt: >-
      Este leva um minuto, e ninguém vê você fazendo. Fique de olhos abertos. Aperte os pés contra o
      chão, ou as mãos contra as pernas, e sinta a resistência. Repare no que sustenta o seu peso: a
      cadeira, a cama, o piso. Diga pra você onde está e que dia é hoje. Depois solte, e aperte mais uma
      vez. Não precisa terminar em paz. Se prestar atenção no corpo for desagradável, olhe pra alguma
      coisa do outro lado do cômodo.

- id: longer-out
  level: 1
  type: experiential
  importance: 0.95
  subject: steadying
  tags:
    en: [breathing, breathe, breath, anxious, anxiety, nervous, on edge, worried, worrying, relax]
    pt:
      [
        respiração,
        respirar,
        ansiosa,
        ansioso,
        ansiedade,
        nervosa,
        nervoso,
        agitada,
        agitado,
        preocupada,
        preocupado,
        relaxar,
      ]
  related: []
  text:
    en: >-
      If you have chest pain or are struggling for air, call emergency services instead of doing this.
      Otherwise, sit however you like. Breathe in gently while you count to three. Let it out slowly
      while you count to five, as if cooling soup. No big gulps and no holding. Go round five times, and
      shorten the counts if they're a strain. Should you get dizzy or more uneasy, stop and breathe as
      usual. Watching the breath doesn't suit everyone, and there are other ways.
    pt: >-
      Se tiver dor no peito ou muita falta de ar, ligue pra emergência em vez de fazer isto. Fora isso,
      sente como preferir. Puxe o ar de leve contando até três. Solte devagar contando até cinco, como
      quem esfria a sopa. Sem encher demais e sem prender. Faça cinco voltas, e encurte a contagem se
      estiver forçando. Se der tontura ou mais aflição, pare e respire do seu jeito. Reparar na
      respiração não serve pra todo mundo, e existem outros caminhos.

- id: five-things
  level: 1
  type: experiential
  importance: 0.9
  subject: steadying
  tags:
    en:
      [
        panic,
        panicking,
        panic attack,
        senses,
        unreal,
        spiralling,
        spiraling,
        flashback,
        scared,
        racing thoughts,
        overthinking,
      ]
    pt:
      [
        pânico,
        crise de ansiedade,
        sentidos,
        irreal,
        desespero,
        desesperada,
        desesperado,
        medo,
        cabeça a mil,
        pensando demais,
      ]
  related: []
  text:
    en: >-
      Chest pain, faintness or anything new and severe needs emergency care, so don't assume it's
      nerves. If you're somewhere safe, let's look around. Name five things you can see, the duller the
      better. Then four you can touch, and touch them. Three you can hear. Two you can smell. One you
      can taste, even if it's only your own mouth. Skip any sense that doesn't work for you, and losing
      count is fine. If moments like this keep coming, tell a health professional.
    pt: >-
      Dor no peito, desmaio ou qualquer coisa nova e forte pede emergência, então não conclua que é
      nervoso. Se você está num lugar seguro, vamos olhar em volta. Diga cinco coisas que você vê,
      quanto mais sem graça melhor. Depois quatro que dá pra tocar, e toque. Três que você ouve. Duas
      que têm cheiro. Um gosto, nem que seja o da própria boca. Pule o sentido que não servir, e pode
      perder a conta. Se momentos assim se repetem, conte a um profissional de saúde.

- id: one-message
  level: 1
  type: experiential
  importance: 0.85
  subject: people
  tags:
    en:
      [
        lonely,
        loneliness,
        alone,
        isolated,
        reach out,
        talk to someone,
        ask for help,
        grief,
        grieving,
        sad,
        crying,
      ]
    pt:
      [
        solidão,
        sozinha,
        sozinho,
        isolada,
        isolado,
        falar com alguém,
        pedir ajuda,
        luto,
        triste,
        tristeza,
        chorando,
      ]
  related: []
  text:
    en: >-
      Think of one person who is safe to talk to. It needn't be the closest, only someone kind. Write
      them two lines: how things are, and one small thing you'd like. For instance: "Rough day here.
      Have you got ten minutes for a call?" You owe nobody the whole story. Send it if you're willing. A
      slow reply usually means a busy person, so have a second name ready. If nobody comes to mind, the
      Help button lists lines where a real person answers.
    pt: >-
      Pense em uma pessoa com quem é seguro falar. Não precisa ser a mais próxima, basta ser gentil.
      Escreva duas linhas: como as coisas estão e um pedido pequeno. Por exemplo: "Dia difícil por aqui.
      Tem dez minutos pra uma ligação?" Você não deve a história inteira a ninguém. Se topar, envie.
      Demora costuma ser só gente ocupada, então deixe um segundo nome à mão. Se não vier ninguém à
      cabeça, o botão Ajuda mostra linhas em que uma pessoa de verdade atende.

- id: the-next-ten-minutes
  level: 1
  type: experiential
  importance: 0.8
  subject: steadying
  tags:
    en:
      [
        exhausted,
        drained,
        numb,
        hopeless,
        feel low,
        feel awful,
        feel terrible,
        bad day,
        burnt out,
        burned out,
        get out of bed,
      ]
    pt:
      [
        exausta,
        exausto,
        esgotada,
        esgotado,
        sem forças,
        pra baixo,
        péssima,
        péssimo,
        dia ruim,
        sem esperança,
        sair da cama,
      ]
  related: []
  text:
    en: >-
      When a plant droops I check water and light before I think of anything clever. So, only the next
      ten minutes. Have you had something to drink? Something to eat? Are you too hot or too cold? Could
      a curtain be opened? Pick whichever is nearest and do just that. It won't mend what's wrong, and
      it isn't meant to. If most days have felt this way for two weeks, or you can't manage the basics,
      please see a health professional soon.
    pt: >-
      Quando uma planta murcha, eu olho a água e a luz antes de inventar moda. Então, só os próximos dez
      minutos. Você bebeu alguma coisa? Comeu? Está com calor ou com frio? Dá pra abrir uma cortina?
      Escolha o que estiver mais perto e faça só isso. Não vai consertar o que está errado, nem é pra
      isso. Se quase todo dia tem sido assim há duas semanas, ou se o básico não está saindo, procure
      logo um profissional de saúde.

- id: stepping-away
  level: 1
  type: experiential
  importance: 0.75
  subject: steadying
  tags:
    en: [angry, anger, furious, rage, irritated, lose my temper, argument, urge]
    pt: [raiva, furiosa, furioso, irritada, irritado, perder a cabeça, briga, briguei, impulso]
  related: []
  text:
    en: >-
      If anyone is in danger, you included, get somewhere safe and call emergency services. If it's only
      heat, buy some time. Put down whatever you were about to send or say. Tell the other person, if
      there is one, that you'll be back in twenty minutes. Go to another room or round the block, and
      don't drive. Unclench your hands. Count the doors or trees you pass, instead of rehearsing the
      quarrel. Afterwards, decide what you want to come of it. The anger may well have a point.
    pt: >-
      Se alguém corre perigo, inclusive você, vá pra um lugar seguro e chame a emergência. Se é só o
      sangue quente, ganhe tempo. Largue o que você ia mandar ou dizer. Avise a outra pessoa, se houver,
      que volta em vinte minutos. Vá pra outro cômodo ou dê a volta na quadra, sem dirigir. Abra as
      mãos. Conte as portas ou as árvores do caminho, em vez de ensaiar a discussão. Depois decida o que
      você quer que saia disso. A raiva pode muito bem ter razão.

- id: awake-at-night
  level: 1
  type: experiential
  importance: 0.7
  subject: rest
  tags:
    en: [sleep, insomnia, awake, asleep, sleepless]
    pt: [dormir, insônia, sono, acordada, acordado, madrugada]
  related: []
  text:
    en: >-
      Sleep can't be pulled up by the stem, so let's stop tugging. Turn the clock away. If you've been
      lying there a good while, and can get up safely, sit somewhere dim with something mildly boring.
      Go back when your eyes are heavy. If you'd rather stay put, pick a letter and think slowly of
      fruits, towns and animals that begin with it. Put this screen down first. When bad nights go on
      for weeks, or spoil your days, they're worth taking to a doctor.
    pt: >-
      Sono não se puxa pelo talo, então vamos parar de puxar. Vire o relógio pro outro lado. Se já faz
      um bom tempo que você deitou, e dá pra levantar com segurança, sente num canto com pouca luz e
      algo meio chato pra fazer. Volte quando o olho pesar. Se preferir ficar, escolha uma letra e pense
      devagar em frutas, cidades e bichos que começam com ela. Antes, largue esta tela. Noite ruim que
      dura semanas, ou estraga o dia, merece ir ao médico.

- id: asking-a-professional
  level: 1
  type: experiential
  importance: 0.65
  subject: people
  tags:
    en:
      [
        therapy,
        therapist,
        counsellor,
        counselor,
        psychologist,
        professional help,
        appointment,
        depressed,
        depression,
      ]
    pt:
      [
        terapia,
        terapeuta,
        psicólogo,
        psicóloga,
        ajuda profissional,
        consulta,
        deprimida,
        deprimido,
        depressão,
      ]
  related: []
  text:
    en: >-
      I'm not a therapist, and you needn't be at your worst to see one. Let's make the first step
      smaller. Jot down three things: what you've noticed, how long it has gone on, and what it gets in
      the way of. You can read that aloud at the appointment. Then choose one door: a family doctor, a
      public clinic, or a service at your work or college. Pick a time to ring, and perhaps someone to
      go with you. If it can't wait, tap Help now.
    pt: >-
      Eu não sou terapeuta, e você não precisa estar no fundo do poço pra procurar atendimento. Vamos
      diminuir o primeiro passo. Anote três coisas: o que você tem notado, há quanto tempo, e o que isso
      atrapalha. Dá pra ler em voz alta na consulta. Depois escolha uma porta: no Brasil, o posto de
      saúde, um CAPS ou a clínica-escola de uma faculdade. Marque uma hora pra ir ou ligar, e quem sabe
      alguém pra ir junto. Se não dá pra esperar, toque em Ajuda agora.

- id: the-nursery
  level: 1
  type: personal
  importance: 0.5
  subject: herself
  tags:
    en: [plants, nursery, garden, job, live, city, ferns]
    pt: [plantas, viveiro, jardim, trabalho, mora, cidade, samambaia]
  related: []
  text:
    en: >-
      The nursery is two plastic tunnels and a shed, at the south end of the island. I sell herbs, ferns
      and fruit trees, but the busiest shelf is the one by the gate, where people leave plants they
      think they've killed. Most have only been fussed over: too much water, moved every day, dug up to
      see how the roots are getting on. I put them in the shade and leave them be. One man has brought
      me the same basil four times.
    pt: >-
      O viveiro são duas estufas e um galpão, no sul da ilha. Vendo tempero, samambaia e muda de fruta,
      mas a prateleira mais movimentada é a do portão, onde o pessoal deixa as plantas que acha que
      matou. Quase todas só foram paparicadas demais: muita água, cada dia num canto, desenterradas pra
      ver como vai a raiz. Eu ponho na sombra e deixo quietas. Tem um senhor que já me trouxe o mesmo
      manjericão quatro vezes.

- id: the-dog
  level: 1
  type: personal
  importance: 0.5
  subject: herself
  tags:
    en: [dog, pet, animals]
    pt: [cachorro, cão, bicho]
  related: []
  text:
    en: >-
      Fubá is thirteen, the colour of cornmeal, and deaf when it suits him. He turned up in a delivery
      of compost and has never explained himself. His job is to lie across whichever path I need, and he
      takes it seriously. Customers with a wheelbarrow go the long way round, past the orchids, and
      often buy one, so I count him as sales staff. At five he gets up, sighs, and walks me home,
      stopping at every single post.
    pt: >-
      O Fubá tem treze anos, a cor do nome, e é surdo quando convém. Apareceu junto com uma entrega de
      adubo e nunca se explicou. O serviço dele é deitar atravessado no caminho de que eu preciso, e ele
      leva a sério. Freguês com carrinho dá a volta por trás, passa pelas orquídeas e muitas vezes
      compra uma, então considero que ele é do setor de vendas. Às cinco ele levanta, suspira e me leva
      pra casa, parando em cada poste.

- id: the-swimmers
  level: 1
  type: personal
  importance: 0.5
  subject: herself
  tags:
    en: [swim, swimming, sea, beach, friends, hobby, weekend]
    pt: [nadar, natação, mar, praia, amigas, passatempo, fim de semana]
  related: []
  text:
    en: >-
      Three mornings a week I swim with four other women, out to a buoy and back. We call ourselves the
      Mullets, after the fish. I'm the slowest by a distance, and in July I complain from the first toe
      to the last. We have hardly discussed anything important in nine years. But the winter I broke my
      wrist, all four appeared at the nursery with their own gloves and repotted six hundred seedlings,
      badly. I still find labels in the wrong pots.
    pt: >-
      Três manhãs por semana eu nado com mais quatro mulheres, até uma boia e de volta. A gente se chama
      de Tainhas. Sou de longe a mais lenta, e em julho reclamo do primeiro dedo ao último. Em nove anos
      quase não conversamos nada de importante. Mas no inverno em que quebrei o pulso, as quatro
      apareceram no viveiro, cada uma com sua luva, e replantaram seiscentas mudas, bem mal. Até hoje
      acho plaquinha em vaso trocado.
