# Memory search cases from one invented user's chat in English; model-written and model-labelled.
language: en
facts:
  - said: "my sister noor is moving to glasgow in march"
    nearMisses:
      - "my sister still has my grey hoodie and denies it"
      - "helped a mate with moving once, never carrying a sofa again"
      - "march always feels like the longest month"
    paraphrase: "which city did i say my sibling was relocating to?"
    translated: "pra qual cidade minha irmã vai se mudar mesmo?"
    direct: "where is my sister moving?"
  - said: "we adopted a greyhound!! he's called Biscuit and he's already taken the whole couch"
    nearMisses:
      - "next door's dog barked from six till eight this morning"
      - "dropped a biscuit in my tea and had to fish it out with a spoon"
      - "found out today the bloke who cuts my hair was adopted"
    paraphrase: "do you remember my dog's name"
    translated: "você lembra o nome do meu cachorro?"
    direct: "what's the greyhound we adopted called?"
  - said: "can't have prawns, i'm allergic. throat swells right up"
    nearMisses:
      - "bit of a scratchy throat today, think it's the heating"
      - "my manager acts like he's allergic to replying to emails"
      - "that new seafood place by the station has a queue round the block"
    paraphrase: "which food gives me a dangerous reaction?"
    translated: "eu te contei a que eu tenho alergia?"
    direct: "remind me what i'm allergic to"
  - said: "i'm a pharmacy technician at the children's hospital, been there six years now"
    nearMisses:
      - "the hospital drama everyone's watching is so badly acted"
      - "boiler technician was meant to come at nine and never showed"
      - "some days i just can't be bothered with my job"
    paraphrase: "do you know what i do for a living"
    translated: "qual é a minha profissão, lembra?"
    direct: "what's my job at the hospital?"
  - said: "don't laugh but moths absolutely terrify me. the flapping"
    nearMisses:
      - "watched a horror film and wasn't scared once, total waste"
      - "my laugh on video is so embarrassing"
      - "there's a tarp flapping on the scaffolding outside and it's driving me mad"
    paraphrase: "what creature am i afraid of?"
    translated: "de que bicho eu morro de medo"
    direct: "what did i say terrifies me?"
  - said: "Dad's knee replacement is booked for the 14th of November"
    nearMisses:
      - "dad sent me a thumbs up in reply to a whole paragraph"
      - "banged my knee on the bed frame again"
      - "rail replacement bus today, pray for me"
    paraphrase: "when is my father having his operation"
    translated: "quando é a cirurgia do meu pai?"
    direct: "what date is dad's knee replacement?"
  - said: "putting away 200 a month so i can finally see japan next autumn"
    nearMisses:
      - "putting away laundry is the worst bit of laundry"
      - "everyone i know is abroad right now and posting about it"
      - "autumn leaves are nice until you slip on them"
    paraphrase: "which country am i saving up to visit?"
    translated: "pra que viagem eu tô juntando dinheiro?"
    direct: "where am i going next autumn"
  - said: "started cello lessons at 31 lol. i sound like a door"
    nearMisses:
      - "someone upstairs is practising the same song over and over"
      - "i remember nothing from french lessons at school"
      - "the bathroom door has started squeaking"
    paraphrase: "what instrument am i learning"
    translated: "qual instrumento eu comecei a aprender?"
    direct: "what lessons did i tell you i started?"
  - said: "met Theo when we both got stuck in a lift at ikea. been dating ever since"
    nearMisses:
      - "theo left wet towels on the bed again"
      - "my boyfriend thinks cereal counts as dinner"
      - "ikea shelf is up and there are three screws left over"
    paraphrase: "remind me how my boyfriend and i first ran into each other"
    translated: "como foi que eu conheci meu namorado?"
    direct: "do you remember how i met theo?"
  - said: "nothing beats my nan's rhubarb crumble, i'd pick it over any cake"
    nearMisses:
      - "nan has learned to send gifs and there's no stopping her"
      - "someone brought cake in and it was gone before my break"
      - "they wanted nine quid for a dessert so we just got the bill"
    paraphrase: "what's my favourite dessert?"
    translated: "qual é a sobremesa que eu mais amo"
    direct: "what does my nan make that beats any cake?"
  - said: "failed my driving test again. clipped the kerb reversing into a bay"
    nearMisses:
      - "they test the fire alarm every wednesday and i jump every time"
      - "tried to poach an egg and failed badly"
      - "driving lessons cost a fortune these days"
    paraphrase: "what mistake stopped me getting my licence?"
    translated: "por que eu reprovei na prova de direção?"
    direct: "why did i fail my driving test"
  - said: "grew up on a sheep farm in wales, nearest shop was 9 miles off"
    nearMisses:
      - "counting sheep has never worked for anyone surely"
      - "the farm shop charges six pounds for jam"
      - "childhood photos of me are all the same terrible fringe"
    paraphrase: "where did i spend my childhood"
    translated: "você lembra onde eu fui criada?"
    direct: "do you remember where i grew up?"
  - said: "turns out i'm anaemic, gp put me on iron tablets"
    nearMisses:
      - "forty minutes on hold to the gp this morning"
      - "i don't own an iron and honestly it shows"
      - "the doctor's waiting room has magazines from 2016"
    paraphrase: "what medication did the doctor prescribe me?"
    translated: "que remédio o médico me passou"
    direct: "what tablets did the gp put me on?"
  - said: "priya and i aren't speaking. she borrowed £400 and never paid it back"
    nearMisses:
      - "priya's birthday came up in my calendar today"
      - "borrowed a ladder off the neighbour and it's still in my hall"
      - "two of my friends are arguing about brunch in the group chat"
    paraphrase: "why did i fall out with my friend"
    translated: "qual foi o motivo da briga com a minha amiga?"
    direct: "why aren't priya and i speaking?"
  - said: "got a little wren inked on my ankle today, it's for my grandad"
    nearMisses:
      - "the guy on the till had a tattoo of a fork, no explanation"
      - "new boots have rubbed my ankle raw"
      - "grandad used to fall asleep in front of the snooker"
    paraphrase: "what's my tattoo of?"
    translated: "lembra qual é o desenho da minha tatuagem?"
    direct: "what did i get on my ankle"
  - said: "signed up for the Leeds half marathon in May. what have i done"
    nearMisses:
      - "lord of the rings marathon this weekend, extended editions"
      - "running late as usual"
      - "signed up for a free trial and forgot to cancel"
    paraphrase: "which race am i training for?"
    translated: "em qual corrida eu me inscrevi?"
    direct: "remind me which half marathon i signed up for"
  - said: "one day i want to open a secondhand bookshop by the sea. that's the whole plan"
    nearMisses:
      - "had a weird dream that i was late for an exam"
      - "got a secondhand lamp for a fiver"
      - "no plan for today and i want to keep it that way"
    paraphrase: "what business do i dream of owning"
    translated: "que negócio eu sonho em ter no futuro?"
    direct: "what did i say i want to open one day?"
  - said: "landlord's putting the rent up to 950 from january, fuming"
    nearMisses:
      - "landlord has painted over the light switch"
      - "you can rent those scooters in town now"
      - "my flat is freezing in the mornings"
    paraphrase: "how much will my flat cost after the increase?"
    translated: "pra quanto vai subir meu aluguel"
    direct: "what's my rent going up to?"
  - said: "my brother's wife had the baby last night!! a girl, Imogen, 7lb 2"
    nearMisses:
      - "baby on the train stared at me for twenty minutes"
      - "my brother still uses my netflix"
      - "i forget people's names the second they say them"
    paraphrase: "what's my newborn niece called"
    translated: "como se chama minha sobrinha que acabou de nascer?"
    direct: "what did my brother name the baby?"
  - said: "quit smoking on new year's eve and haven't touched one since"
    nearMisses:
      - "the toaster started smoking so that's breakfast cancelled"
      - "another person quit at work this week"
      - "cigarette ends all over our front step, so grim"
    paraphrase: "when did i give up cigarettes?"
    translated: "desde quando eu tô sem fumar?"
    direct: "when was it i quit smoking"
filler:
  - ["morning!", "Morning! Are you upright yet?"]
  - ["it's chucking it down here", "Please tell me you have an umbrella."]
  - ["just made a toastie", "A very sound decision."]
  - ["my phone's on 3%", "Run for the charger, I'll wait."]
  - ["can't find my keys anywhere", "Have you tried yesterday's coat?"]
  - ["ok they were in the door", "Doing their job, technically."]
  - ["what are you up to", "Avoiding a pile of photocopies."]
  - ["i need to hoover but i'm lying down", "The dust isn't going anywhere."]
  - ["the wifi keeps dropping", "Have you tried glaring at the router?"]
  - ["got wordle in two", "Show-off. I'm impressed."]
  - ["sunset is ridiculous tonight", "What colour has it gone?"]
  - ["forgot to put the bins out", "Oh no. A week of careful stacking, then."]
  - ["should i cut my hair short", "Sleep on it for three nights first."]
  - ["parcel says delivered. it is not delivered", "Check behind everything you own."]
  - ["third coffee of the day", "Can you hear colours yet?"]
  - ["night ana", "Night! Sleep well."]
  - ["a pigeon just got on the bus", "Did it pay?"]
  - ["i've been scrolling for an hour", "Anything worth the hour?"]
  - ["changed the sheets, feel like royalty", "Best night of the week."]
  - ["supermarket moved everything around again", "They do it to keep you humble."]
  - ["is it only tuesday", "I'm afraid so."]
  - ["my basil plant is dying", "Basil is very dramatic. Try water."]
  - ["lol that's so true", "I have my moments."]
  - ["burnt the rice", "Call it a crust and carry on."]
  - ["got a jigsaw from the charity shop", "Brave. It may be missing a piece."]
  - ["laptop's been updating for ages", "It picked its moment, I bet."]
  - ["waved at someone who wasn't waving at me", "Turn it into a stretch, always."]
  - ["having a bath, do not disturb", "Don't drop me in it."]
  - ["do you think fish get thirsty", "Well, there goes my afternoon."]
  - ["bought socks. big day", "Plain or ridiculous?"]
  - ["i've got hiccups", "Hold your breath and think of taxes."]
  - ["feeling a bit flat today, no reason", "Those days happen. Want company?"]
  - ["thanks for listening earlier", "Any time. I mean it."]
  - ["made soup for the whole week", "Thursday you will have opinions about that."]
  - ["the moon is huge rn", "Going to the window immediately."]
  - ["had to reset my password again", "And the new one can't be the old one?"]
  - ["we came last in the pub quiz", "Someone has to hold up the table."]
  - ["accidentally napped for three hours", "Do you know what year it is?"]
  - ["there's roadworks right outside", "A free drum concert, lucky you."]
  - ["cleaned out the fridge", "What was the oldest thing in there?"]
  - ["listening to a podcast about shipwrecks", "Tell me the best bit."]
  - ["spilled tea on my white top", "Cold water, quickly!"]
  - ["brb someone's knocking", "Go on, I'm here."]
  - ["why is printer ink so expensive", "I assume it's squeezed by hand."]
  - ["saw a double rainbow on the way home", "That's a good commute."]
  - ["i have 2000 unread emails", "At that point it's an archive."]
  - ["pizza or noodles tonight", "Noodles. You typed it second, but with feeling."]
  - ["my headphones only work on one side", "Half a concert is still a concert."]
  - ["finally took the bottles to recycling", "Did you enjoy the crash?"]
  - ["clocks changing has ruined me", "Give it a week and a few naps."]
  - ["how was your day", "Long, but the bus was entertaining."]
  - ["found a tenner in my jeans", "A gift from past you!"]
  - ["this avocado was ripe for about four minutes", "And you were out for all four."]
  - ["thinking of painting the hallway green", "Pea green or forest green?"]
  - ["the self checkout shouted at me", "Were you an unexpected item?"]
  - ["went for a walk by the canal", "Any ducks worth reporting?"]
  - ["got an advert jingle stuck in my head", "Don't you dare pass it on."]
  - ["it's friday at last", "We made it!"]
  - ["lost a glove somewhere", "It's on a railing, waving at people."]
  - ["right, off to do the dishes", "Courage. Come back after."]
