# At the natural pace. A message earns 0 to 3 points, and a day at most dailyCeiling.
dailyCeiling: 30
# A level needs all three: the score, that many different days of talking, and days since the first message.
gates:
  - { score: 18, activeDays: 1, elapsedDays: 0 } # level 2
  - { score: 55, activeDays: 2, elapsedDays: 1 }
  - { score: 110, activeDays: 4, elapsedDays: 3 }
  - { score: 190, activeDays: 7, elapsedDays: 7 } # level 5
  - { score: 300, activeDays: 11, elapsedDays: 14 }
  - { score: 440, activeDays: 16, elapsedDays: 28 }
  - { score: 620, activeDays: 23, elapsedDays: 45 }
  - { score: 840, activeDays: 31, elapsedDays: 65 }
  - { score: 1100, activeDays: 40, elapsedDays: 90 } # level 10
