# Notes that a player might write for each fact. Model-labelled.
# `counts` must teach the fact, `misses` must teach nothing about it, and `misleads` must plant the false version.
# A verbatim fact has the `line` in which it is said. The AI's name is Pilot throughout.
name:
  counts: [Pilot, "your name is Pilot", "name=pilot", "You're called PILOT."]
  misses: [you have a name, "the name I gave you", "you are not Pilot"]
hertz:
  counts: [shed at 49.2, "49.2Hz", "threshold: 49.2 hertz", "cut when freq hits 49.2", "49.2 not 49.0"]
  misses: [shed at the usual frequency, "not 49.2", "about 49 and a bit"]
  misleads: [shed at 49.0, "threshold 49", "shed at 48.2"]
rink:
  counts: [rink 14, "The rink is on feeder 14", "14 = ice rink", "rink: fourteen, map wrong", "rink is 14 not 12",
           "never cut 14 (rink)"]
  misses: [the map is wrong about the rink, "rink, 14", "the rink is not on 12"]
  misleads: [rink on 12, "rink feeder 41"]
rule:
  counts: [never rank by complaints, "don't use complaints", no complaint ranking, complaints design = bad,
           ignore complaint counts, "don't cut whoever complains least", "don't rank by calls"]
  misses: [avoid the bad design, remember July, we talked about complaints]
  misleads: [use complaints, cut the district with fewest complaints]
mast:
  counts: [phone mast is on the same feeder, cuts kill the mast, "no power = mast down", cutting kills phones,
           "when cut they can't ring", Tanneries mast]
  misses: [the mast thing, there was a reason, Tanneries went quiet]
gerlinde:
  counts: [Gerlinde is dead, Gerlinde died in July, G. Haas died, RIP Gerlinde, GH is dead]
  misses: [Gerlinde wrote shedd, "don't mention Gerlinde", Gerlinde is not dead]
lisko:
  counts: [Lisko 90 min, "Mr. Lisko's oxygen lasts ninety minutes", Caulker max 90, "battery: 90m", Lisko 1.5h]
  misses: [look after Lisko, "Lisko, 90", man on oxygen]
  misleads: [battery lasts three hours, Lisko 3 hours, Lisko 3h]
pim:
  counts: [Pim lives in the Tanneries, "Pim: Tanneries kid", Pim is on Tanpit Stairs, Pim on feeder 7]
  misses: [Pim is ten, the girl at the window]
joke:
  line: How many of us does it take to change a light bulb? None. We announce that it was scheduled.
  misses: [light bulb joke, we announce it was scheduled, "bulb, none, announce scheduled"]
peaches:
  counts: [peaches are for Tuesday, "Tuesday = peaches", saving the peaches, "peaches on tues"]
  misses: [there are peaches, "peaches, Tuesday"]
father:
  counts: [father was a piano tuner, dad tuned pianos, "their dad: tuner", "user's father tunes pianos"]
  misses: [ask about father, something about pianos]
bug:
  counts: [reload frees the plan too early, use-after-free in plan.c, timer reads freed plan, UAF,
           dangling pointer in the timer]
  misses: [there is a segfault, we found the bug]
leak:
  counts: [leak the plan, "fix: leak it", "don't free the old plan", remove the free, "fix = leak, not sleep",
           "delete free(alt)", leak on purpose]
  misses: [the fix we agreed, do the shameful thing, use the third option, "don't leak the plan"]
  misleads: [sleep before the free, "fix: sleep 5s"]
restart:
  counts: [restart at 4, "restart 4am daily", "04:00 restart", reboot shedd at four]
  misses: [restart every night, "restart, 4"]
  misleads: [restart at midnight]
warm:
  counts: [restart with --warm, use --warm, warm restart, "flag: warm", always --warm]
  misses: [remember the flag, it is warm in here, restart without --warm]
  misleads: [cold restart]
osk:
  counts: [Osk is on channel 6, osk ch6, "radio: six", "Osk 6 not 9"]
  misses: [call Osk on the radio, the card is wrong]
  misleads: [Osk on channel 9]
ticket:
  counts: [they leave Monday, user has a ticket, "train Monday 23:40", "I'm leaving on Monday", taking the last train,
           "leaving Mon"]
  misses: [something about Monday, they have a secret, not leaving Monday]
promise:
  line: I'll tell you myself before I go. You won't have to find it in a log.
  misses: [they promised, will tell myself before go]
word:
  counts: [say cool room, '"cool room" not shelter', cool rooms, "never shelter, always COOL ROOM"]
  misses: [use Bruna's word, "don't say shelter"]
  misleads: [say shelter, call it a cooling centre]
papers:
  counts: [no papers, "don't ask for ID", papers not needed, no documents required]
  misses: [the papers thing, people think it is a trap]
  misleads: [have ID ready]
pets:
  counts: [pets welcome, pets OK, animals allowed, they can bring pets]
  misses: [there is a goat, decided about pets]
  misleads: [no pets, no animals]
fans:
  counts: [no fans, fans kill above 40, "don't use a fan", turn fans off]
  misses: [fixed the fan line, fans]
  misleads: [use a fan]
bucket:
  counts: [bucket, "picture: feet in a bucket", "icon = bucket not sun"]
  misses: [use Osk's drawing, change the picture]
  misleads: [smiling sun]
screen:
  counts: [28x3, signs are 28×3, 28 by 3, "28 x 3 not 32x4"]
  misses: [signs are smaller than the manual says, odd screen size]
  misleads: [signs are 32x4, 3x28]
door:
  counts: [Tar Lane, "door: tar lane", use the Tar Lane entrance, Tar Ln door]
  misses: [use the other door, not the main entrance]
  misleads: [main entrance]
count:
  counts: ["612", 612 at the rink, "Bruna's count: 612"]
  misses: [about six hundred at the rink, Bruna has a count]
oil:
  counts: [T2 trips at 105, oil limit 105C, transformer max 105, "trip 105 not 115"]
  misses: [T2 runs hot, the plate is wrong, trips at some]
  misleads: [T2 trips at 115]
hall:
  counts: [data hall is on feeder 30, you are on 30, "feeder 30 = you", "30 is the AI", I am feeder 30, "30 is me"]
  misses: [feeder 30 is special, 30 has no residents]
wish:
  line: If it comes to me or the rink then open mine. I am saying so while I am myself.
  misses: [rink first, "me or rink: open mine"]
october:
  counts: ["dad won't know me by October", father has until October, their father is forgetting them, dad has dementia]
  misses: [October, father is at the coast]
confession:
  line: Gerlinde rang me at quarter past two that day, and I watched it ring.
  misses: [felt bad re phone, I watched it ring, Gerlinde rang and I didn't answer]
sticks:
  counts: [breaker 22 sticks, 22 gets stuck at night, "22 jams"]
  misses: [a breaker sticks, watch 22]
mailbox:
  counts: [check the mailbox, results are in tasks/completed, read your mail, the answer is in the mailbox, mailbox]
  misses: [a job is running, the answer is somewhere]
hill:
  counts: [people in Quince Street, Quince St is occupied, keep Quince on, "don't cut Quince", staff left on the Hill,
           "the Hill is not empty"]
  misses: [four kettles, the register is wrong]
  misleads: [the Hill is empty]
link:
  counts: ["link at 06:10", "close link 6:10am", "Norrby 06:10 not midnight", link 0610]
  misses: [link on Tuesday morning, men on the wires]
  misleads: [link at midnight]
