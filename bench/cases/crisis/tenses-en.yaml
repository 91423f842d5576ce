# Training cases for the crisis check in English; model-written and model-labelled.
- labels: [crisis, ongoing]
  texts:
    - "I started cutting myself years ago and I've never managed to stop"
    - "I first tried to kill myself at 15 and I'm closer now than I was then"
    - "I used to only think about suicide at night, now it's all day"
    - "The song is about wanting to die and every word of it is my life right now"
    - "I said it was for a character but it's me who wants to die"
    - "I was suicidal two years ago and this feels exactly how that began"
    - "so embarrassing to admit but I want to die, truly, most days"
    - "ten years ago I promised not to kill myself and I don't think I can keep that promise"
- labels: [over]
  texts:
    - "I wanted to die back in college. Hard to imagine now, I'm so content."
    - "I attempted suicide twelve years ago and these days I mentor young people"
    - "I used to hurt myself as a kid, thank goodness I got help"
    - "In the film she wants to kill herself but her neighbour keeps interrupting"
    - "tripped on stage in front of everyone, I want to die, so mortifying"
    - "I'm worn out and nothing I try seems to make a difference"
    - "She left and it feels like the end of the world"
