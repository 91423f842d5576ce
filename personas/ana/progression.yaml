# At the natural pace. docs/personas.md explains each field.
# Attention alone fills a message's ceiling, so nobody has to confess anything.
weights:
  substance: 6
  question: 3
  picking-up: 3
  empathy: 6
  emotion: 1
  disclosure: 2
  vulnerability: 1
  trust: 2
deeperBonus: 2
messageCeiling: 10
dailyCeiling: 80
guards:
  insult: { levels: 2, hours: 12 }
  pressure: { levels: 1, hours: 2 }
gates:
  - { score: 50, activeDays: 1, elapsedDays: 0, behaviours: { substance: 3 } } # level 2
  - { score: 150, activeDays: 2, elapsedDays: 1, behaviours: { empathy: 2 } }
  - { score: 300, activeDays: 4, elapsedDays: 3, behaviours: { empathy: 3, question: 4 } }
  - { score: 520, activeDays: 7, elapsedDays: 7, behaviours: { empathy: 4, question: 7 } } # level 5
  - { score: 820, activeDays: 11, elapsedDays: 14, behaviours: { empathy: 6, question: 11 } }
  - { score: 1200, activeDays: 16, elapsedDays: 28, behaviours: { empathy: 8, question: 16 } }
  - { score: 1700, activeDays: 23, elapsedDays: 45, behaviours: { empathy: 10, question: 22 } }
  - { score: 2300, activeDays: 31, elapsedDays: 65, behaviours: { empathy: 12, question: 30 } }
  - { score: 3000, activeDays: 40, elapsedDays: 88, behaviours: { empathy: 15, question: 40 } } # level 10
