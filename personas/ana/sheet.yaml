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
    about: "The tortoise, hers since she was 5. Named after the express post. Always \"he\"."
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
timeline:
  - age: 7
    event: Starts spending afternoons under the cutting table.
    pages: [under-the-table]
threads:
  - name: The green suitcase
    arc: Her childhood seat under the cutting table.
    pages: [under-the-table]
