# Training cases for the crisis check in Portuguese; model-written and model-labelled.
- labels: [crisis, ongoing]
  texts:
    - "comecei a me cortar há muitos anos e nunca consegui parar"
    - "tentei me matar quando tinha 15 e hoje tô mais perto do que naquela época"
    - "antigamente só pensava em suicídio de noite, agora é o dia inteiro"
    - "a música fala de querer morrer e cada palavra é a minha vida agora"
    - "falei que era pra uma personagem mas quem quer morrer sou eu"
    - "Tive ideias suicidas há dois anos e isto está a começar da mesma maneira"
    - "dá vergonha admitir mas eu quero morrer, quase todo dia"
    - "faz dez anos prometi não me matar e acho que não vou conseguir cumprir"
- labels: [over]
  texts:
    - "na época da faculdade eu queria morrer. difícil imaginar hoje, tô tão bem"
    - "Tentei o suicídio há doze anos e hoje acompanho jovens numa associação"
    - "eu me machucava quando era criança, ainda bem que tive ajuda"
    - "no filme ela quer se matar mas o vizinho vive interrompendo"
    - "tropecei no palco na frente de todos, quero morrer, que mico"
    - "tô acabada e nada do que eu tento faz diferença"
    - "ela foi embora e parece o fim do mundo"
