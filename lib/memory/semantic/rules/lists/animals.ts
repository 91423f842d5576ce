import { Glossary } from "../glossary.ts";

export const ANIMALS = new Glossary(`
  dog/puppy/puppies/mutt/labrador/lab/golden_retriever/retriever/beagle/poodle/pug/husky/huskies/corgi/dachshund/greyhound/whippet/lurcher/terrier/spaniel/collie/border_collie/bulldog/chihuahua/pitbull/pit_bull/rottweiler/german_shepherd/shepherd/cockapoo/labradoodle/goldendoodle/doodle/shih_tzu/staffy/great_dane/shiba/pomeranian/schnauzer/dalmatian/doberman/jack_russell/frenchie/hound=cachorr@/cão/cães/cadela/cadelinha/cachorrinh@/cãozinho/dog/doguinh@/vira-lata/vira_lata/rafeir@/labrador/labradora/golden/poodle/pug/pinscher/shih_tzu/shitzu/pitbull/beagle/yorkshire/pastor_alemão/border_collie/bulldog/buldogue/husky/rottweiler/spitz/lhasa/maltês
  cat/kitten/tabby/siamese/maine_coon/ragdoll/tomcat=gat@/gatinh@/siamês/siamesa/bichan@
  rabbit/bunny/bunnies=coelh@/coelhinh@ hamster=hamster guinea_pig=porquinho_da_índia/porquinho-da-índia/porquinhos_da_índia
  rat=ratinh@ gerbil=gerbo ferret=furão chinchilla=chinchila hedgehog=ouriço
  parrot/macaw/cockatoo/african_grey=papagaio/arara cockatiel=calopsita/caturra budgie/parakeet=periquit@ canary=canário bird=pássaro/passarinho
  fish/goldfish/betta=peixe/peixinho/betta tortoise/turtle=tartaruga/jabuti/cágado snake/python/corn_snake=cobra/jiboia
  lizard/gecko/iguana/bearded_dragon=lagarto/iguana/gecko axolotl=axolote tarantula=tarântula frog=rã
  horse/pony/ponies/mare=cavalo/égua chicken/hen=galinha goat=cabra duck=pat@ donkey=jumento`);
