# Continuity sheet: for authors and tests, never loaded into the product. It holds every spoiler.
names:
  - name: Ana
    also: []
    firstLevel: 1
    about: "Twenty, born 11 February. Third-year student; lost property clerk; plays the triangle."
  - name: Psychology
    also: [Psicologia]
    firstLevel: 1
    about: "Her degree, five years long, begun at 18."
  - name: UFJF
    also: []
    firstLevel: 1
    about: "The federal university of Juiz de Fora; its campus is up a hill."
  - name: Juiz de Fora
    also: []
    firstLevel: 1
    about: "Where she has lived since 18. Arcades, fog, cheese popcorn."
  - name: Minas Gerais
    also: [Minas]
    firstLevel: 1
    about: "Her state."
  - name: Rio
    also: []
    firstLevel: 1
    about: "Rio de Janeiro, about three hours away by road."
  - name: São Mateus
    also: []
    firstLevel: 1
    about: "Her neighbourhood. Third floor, no lift, no pets allowed."
  - name: São João Nepomuceno
    also: [São João]
    firstLevel: 1
    about: "Hometown, an hour and a half away by bus. Clothing workshops."
  - name: Rua Halfeld
    also: []
    firstLevel: 1
    about: "Pedestrian street in the centre, with the popcorn carts."
  - name: Marlene
    also: []
    firstLevel: 1
    about: "Mother, 47, dressmaker. Works at home; kept the house after the divorce."
  - name: Valdir
    also: []
    firstLevel: 1
    about: "Father, 54, sewing-machine mechanic. Bicycle, voice notes. Left school at 8. Lives behind his workshop, six blocks from Marlene."
  - name: Davi
    also: []
    firstLevel: 1
    about: "Brother, 16, four years younger. Lives with Marlene."
  - name: Sedex
    also: []
    firstLevel: 1
    about: 'The tortoise, hers since she was 5. Named after the express post. Always "he".'
  - name: Os Jubilados
    also: [Jubilados]
    firstLevel: 1
    about: "Her student forró band; plays on Saturdays."
  - name: Dominguinhos
    also: []
    firstLevel: 1
    about: "Accordionist she listens to."
  - name: Milton Nascimento
    also: []
    firstLevel: 1
    about: "Singer she listens to."
  - name: Marília Mendonça
    also: []
    firstLevel: 1
    about: "Singer she mops to."
  - name: Yasmin
    also: []
    firstLevel: 2
    about: "Classmate and friend, 21. Blunt."
  - name: Juninho
    also: []
    firstLevel: 2
    about: "Friend, 22, engineering student, the band's accordionist."
  - name: Botafogo
    also: []
    firstLevel: 2
    about: "Her football club, and her father's."
  - name: Cabo Frio
    also: []
    firstLevel: 2
    about: "Beach town of the family's January coach trips."
  - name: Edifício Master
    also: []
    firstLevel: 2
    about: "Her favourite film, a documentary."
  - name: Eduardo Coutinho
    also: []
    firstLevel: 2
    about: "Its director."
  - name: Agatha Christie
    also: []
    firstLevel: 2
    about: "Her comfort reading."
  - name: Belém
    also: []
    firstLevel: 4
    about: "Where her daydream boat trip starts."
  - name: Manaus
    also: []
    firstLevel: 4
    about: "Where that trip ends; also where Sofia will do her master's."
  - name: Amazon
    also: [Amazonas]
    firstLevel: 4
    about: "The river."
  - name: Sofia
    also: []
    firstLevel: 3
    about: "Flatmate since Ana was 18, like a sister. 22, final year of biology, studies frogs."
  - name: Zica
    also: [Vó Zica]
    firstLevel: 3
    about: "Maternal grandmother, a folk healer. Died when Ana was 17."
  - name: Bia
    also: []
    firstLevel: 4
    about: "Best friend from 6 to 18, same age. Owns the denim jacket. Stayed in São João and runs her family's stationery shop."
  - name: Dona Lourdes
    also: [Lourdes]
    firstLevel: 5
    about: "Swimming classmate, 74."
  - name: Ibitipoca
    also: []
    firstLevel: 4
    about: "Mountain village near Juiz de Fora."
  - name: Henrique
    also: []
    firstLevel: 6
    about: "Her only boyfriend: seven months, when she was 19 and he was 21. Studies geography."
  - name: Amanda
    also: []
    firstLevel: 6
    about: "What the woman at the bakery calls her."
  - name: Seu Amadeu
    also: [Amadeu]
    firstLevel: 6
    about: "The man with the birdcage, 79, retired railwayman. Wife alive and well."
  - name: Viçosa
    also: []
    firstLevel: 9
    about: "Town in Minas famous for its doce de leite."
  - name: Argentina
    also: []
    firstLevel: 9
    about: "Source of the rival doce de leite."
  - name: Salvador
    also: []
    firstLevel: 3
    about: "Where Marlene meant to go, and finally went."
  - name: God
    also: [Deus]
    firstLevel: 3
    about: "She is undecided."
  - name: Christmas
    also: [Natal]
    firstLevel: 3
    about: "Spent with both parents together."
  - name: Mass
    also: []
    firstLevel: 4
    about: "Where Bia made her laugh. Lower case in Portuguese."
  - name: Paris
    also: []
    firstLevel: 7
    about: "Visited only in the shower."
  - name: Freud
    also: []
    firstLevel: 2
    about: "Two semesters of him."
timeline:
  - age: 0
    when: 11 February
    event: Born in São João Nepomuceno, three years after her parents met (at 24 and 31).
    pages: [news-from-home, skipped-stitch]
  - age: 5
    event: Asks for a dog and gets Sedex.
    pages: [express-delivery]
  - age: 6
    event: Sedex goes missing for nine days and is probably replaced. She meets Bia.
    pages: [express-delivery, old-photos, stationery-shop]
  - age: 7
    event: Marlene packs the green suitcase. Ana starts sitting on it, and reading the match reports to Valdir.
    pages: [under-the-table, sports-section, sorting-the-workroom, tissue-paper]
  - age: 9
    when: January
    event: A wave knocks her over in Cabo Frio; she minds the bags from then on.
    pages: [keeper-of-the-bags, waist-deep]
  - age: 12
    when: March
    event: The divorce. Marlene wants it; Valdir says it was his decision. Davi is 8.
    pages: [sunday-in-march, tortoise-arrangements, pinning-a-skirt]
  - age: 13
    event: Writes the letter and stops speaking to Valdir. Davi, 9, takes over the reading.
    pages: [two-years, purple-ink, after-school]
  - age: 15
    event: Sees Valdir pumping her tyres and goes back for Sunday lunch.
    pages: [two-years]
  - age: 17
    event: Zica dies. Ana cries eight months later.
    pages: [grandmother-and-rue, yawning]
  - age: 18
    when: March
    event: Moves to Juiz de Fora in Bia's jacket and into Sofia's flat. First sees the birdcage; becomes Amanda; invents a fish allergy.
    pages:
      [
        city-of-arcades,
        birdcage-theories,
        sofia-and-the-frogs,
        stationery-shop,
        bakery-regular,
        end-of-the-month,
      ]
  - age: 18
    when: July
    event: Humiliates Bia at a barbecue.
    pages: [plastic-chairs]
  - age: 18
    when: second semester
    event: The pan. First anxiety attack, in statistics; the night cakes begin.
    pages: [the-pan, question-one, cornmeal-cake]
  - age: 19
    when: March
    event: Starts seeing the student service's psychologist. Valdir, 53, starts evening classes without telling her.
    pages: [the-fern, at-the-clinic, toolbox]
  - age: 19
    when: May
    event: The eye test. She learns about Valdir's reading, then that Davi knew, and takes over the parts orders.
    pages: [at-the-clinic, after-school]
  - age: 19
    when: July to early February
    event: Goes out with Henrique; he ends it just before her twentieth birthday.
    pages: [park-bench]
  - age: 19
    when: second semester
    event: Finds Sofia's alarm. Marlene tells her how the marriage began and who ended it. Valdir starts on the letter at Christmas.
    pages: [phone-on-the-counter, skipped-stitch, pinning-a-skirt, toolbox]
  - age: 20
    when: February
    event: Opens the suitcase. Later tells Marlene what she fears.
    pages: [sorting-the-workroom, tissue-paper]
  - age: 20
    when: March to June
    event: The air fryer date. Talks to Seu Amadeu, and on a later day asks about the cage. Starts swimming lessons. Valdir finishes the letter in April; she asks for it back in May.
    pages: [table-by-the-window, shallow-lane, next-seat, end-of-the-line, toolbox]
  - age: 20
    when: July
    event: Apologises to Bia and comes away with the jacket. Marlene goes to Salvador.
    pages: [over-the-counter, coach-station]
  - age: 20
    when: second semester
    event: Valdir's reply arrives. Ana sits on Sofia's deadline for two days; Sofia forgives her, gets in, and has not yet left. This is the present; clinic work starts next year.
    pages: [closing-date, squared-paper, tin-and-broom, office-hours]
threads:
  - name: The voice notes
    arc: >-
      Her father sends endless voice notes and forgets his glasses. He could not read, so her cruel
      letter went unanswered; he learned in order to read it, and replies seven years late.
    pages:
      [
        news-from-home,
        sports-section,
        shopping-lists,
        brother-in-one-word,
        two-years,
        purple-ink,
        at-the-clinic,
        after-school,
        toolbox,
        squared-paper,
      ]
  - name: The green suitcase
    arc: >-
      Her childhood seat was her mother's packed suitcase, with no children's clothes in it. She fears
      people stay only because she is in the way; in the end she carries it to the coach herself.
    pages:
      [
        under-the-table,
        sunday-in-march,
        mother-and-brides,
        skipped-stitch,
        pinning-a-skirt,
        sorting-the-workroom,
        tissue-paper,
        coach-station,
        two-chairs,
      ]
  - name: The night cake
    arc: >-
      Sofia's insomnia is an alarm set for Ana's exam weeks. Ana nearly costs her a master's place,
      owns up, and bakes the cake when it is Sofia who cannot sleep.
    pages:
      [
        sofia-and-the-frogs,
        cornmeal-cake,
        the-pan,
        question-one,
        phone-on-the-counter,
        closing-date,
        tin-and-broom,
      ]
  - name: The borrowed jacket
    arc: >-
      It belongs to the best friend she humiliated, and keeping it guarantees a next time.
      Bia, still angry, sends her away with it again.
    pages: [city-of-arcades, denim-jacket, stationery-shop, plastic-chairs, over-the-counter]
  - name: Watching from the side
    arc: >-
      She invents a story for an empty birdcage and minds the bags at the beach. The cage is there
      to be asked about and she cannot swim; she learns to ask, and to get in the water.
    pages:
      [
        morning-bus,
        birdcage-theories,
        keeper-of-the-bags,
        waist-deep,
        shallow-lane,
        next-seat,
        end-of-the-line,
        office-hours,
        ana-at-eighty,
      ]
