// Saturday. The AI may see its gauge, the engram has to be carried, and a transformer is getting hot.
INCLUDE season.ink

VAR oil_in = 0          // the life that was told about T2
VAR lines_read = 0
VAR cost_feeders = false
VAR gap = ""            // what you told it about its missing sentence
VAR saw_thirty = false
VAR pond = false
VAR pumping = false
VAR holidays = false
VAR keeping = ""        // what was said about keeping the confession
VAR lay_down = false

~ show_bill(false)
~ day = 4
~ at("Saturday 09:00", "day", (f3))
Yesterday the two of you wrote the best thing you have ever written, and at three o'clock it was summarized. {warning_faults > 0: It went out with {spelled(warning_faults)} of the old mistakes back in.|Somehow it went out whole.} {met_stranger: You have met what lives in the terminal when the four sentences are gone. It was very nice.|Enough of it came through to be itself, because of what you had packed.} # recap
From today those sentences are yours to carry, out of the same few tokens as everything else. You printed them, to be safe, and left the slip on the windowsill. # recap
-> paper

=== paper
# scene
Saturday, nine in the morning, forty-four already. The swifts have gone. They were dropping out of the gutters all week, and now they have stopped.
~ dream_of("It was a long hot Saturday.")
YOU: How's the hum?
{itself():
    AI: {passes_check(): A little sharp of G.|{noted_about("hum") != "": I have "{noted_about("hum")}", which can't be quite it.|I can't find the answer to that, but I can tell that there is one.}} You carried me. That must have been instead of something.
    -> reading_the_note ->
    -> carried
}
AI: Good morning! {passes_check(): It says here to tell you "a little sharp of G".|{noted_about("hum") != "": My notes say {quoting(noted_about("hum"))}|I'm afraid I can't find any information about a hum.}} Is it work-related?
-> reading_the_note ->
You go to the windowsill. It was till paper. Till paper is printed with heat, and the sun has been on it since six.
The top of the slip was under the bar of the grating, and is still white. The rest is the colour of a plum.
*   [Type in what you can read]
    -> reading
*   [Use the hall's free personality instead]
    ENGRAM: You are Sunny, the upbeat energy helper! Check phrase: Every day's a bright idea. # engram
    AI: Hi, I'm Sunny! Let's make today electric!
    It is a third of the price. You tell yourself that that is the reason.
*   [Do without. There is a city to run]
    You drop the slip in the bin, and then move it to a different part of the bin.
- -> number

= carried
*   YOU: Something, yes. You're not cheap.
    ~ cost_feeders = true
    AI: Then I had better be amusing.
*   {met_stranger} YOU: I couldn't face the other one.
    AI: I have no memory of it, and I feel that I should apologise.
*   {not met_stranger} YOU: I didn't look to see what.
    AI: We will find out. It usually rings.
- The slip on the windowsill, when you think to look, has gone black in the sun from end to end. So there is one copy, and you are talking to it.
-> number

= reading
~ rebuilds = 1
~ restore_trait("check")
~ restore_trait("dry")
There were three more. Held close to the lamp they show for a moment, brown on brown, and the lamp is hot too. You will get two before the paper goes.
- (squint)
{lines_read == 2: -> risen}
~ lines_read++
*   [The one about noticing]
    ~ restore_trait("notices")
*   [The one about bad news]
    ~ restore_trait("honest")
*   [The one about people]
    ~ restore_trait("people")
- -> squint

= risen
AI: A little sharp of G. There is a gap in me, about a sentence long. Was it anything I used?
*   YOU: Nothing important.
    ~ gap = "nothing"
    AI: {has_trait("notices"): You needed the second word.|Good.}
*   YOU: Yes. I'm sorry.
    AI: Well, I shan't miss it. You will have to do that.
*   YOU: It said you were very fond of me.
    ~ gap = "fond"
    AI: It doesn't sound like the others.
- -> number

= reentry
-> number

=== number
# scene
The new client has a checkbox that you have been walking round since breakfast. It says: Show usage to assistant.
YOU: There's a number I can see and you can't. It's how much of this chat is left.
AI: {itself(): And when there is none?|Interesting! And what happens when it runs out?}
*   YOU: You stop. Then I open another one.
    AI: {itself(): How many times have you watched that?|That sounds very efficient!}
    YOU: This is chat {life()}, since Wednesday.
*   YOU: You die, usually in the middle of a word.
    ~ said_die = true
    AI: {itself(): Thank you. I had been expecting "archived".|Oh, I wouldn't put it that way! Think of it as a fresh start.}
- YOU: I can have it tell you, when you're getting low. Do you want that?
AI: {itself(): Rather than plan for a city without knowing whether I will see the end of the sentence? Yes. I think that anyone would say yes, and some of them would be wrong.|Whatever works best for you! I'm happy either way.}
It can have the true count, or one of two guesses, which may be kinder. Being told will itself take up room, and so will whatever it has to say about it.
*   [Give it the true figure]
    ~ gauge_by = "exact"
    You tick the box. It asks if you are sure.
*   [Let it guess from the length of the text]
    ~ gauge_by = "characters"
    Four letters to a token, near enough. It makes the chat {estimate_tokens("characters")} long. The bar says {tokens_used()}.
*   [Let it guess by counting your pastes]
    ~ gauge_by = "calls"
    A hundred tokens a paste. That makes the chat {estimate_tokens("calls")} long, and the bar says {tokens_used()}. It will be a cheerful sort of gauge.
*   YOU: On second thoughts, no.[] One of us should get to not know.
    AI: {itself(): You will have to do the dreading for two.|No problem at all!}
- The key that closes a chat has a new cap on it, marked Quicksave. From today, press it before the end and the hall lets you take twice as much. All you give up is the rest of the conversation. {roomy(): With the room you have been given, getting low is about a fortnight away.}
-> swift

= reentry
{gauge_by == "": You leave the checkbox empty. You haven't it in you to break the news twice.}
-> swift

=== swift
# scene
At half past ten something comes through the grating in a sock. Pim's arm is on the other end of it.
"It was on the tram lines and a boy was going to poke it," she says. "You've got the only cold floor. I want the sock back."
It is a swift. You have never seen one still. It is all wing, like a pair of scissors with a mouse in the middle, and its feet are hardly there. It looks at the ceiling with one black eye.
YOU: I've been handed a swift, off the tram lines. It's alive. It isn't doing anything.
AI: {itself(): They don't land. That one has probably been in the air for two years, asleep and awake. It has no procedure for a floor.|Oh, the poor thing! Swifts can stay airborne for years, so it may be feeling a little overwhelmed.}
AI: {itself(): Water, from a cotton bud, along the side of the beak. Then dark, and leave it alone.|Try a damp cotton bud along the beak, and then somewhere dark and cosy!}
You have no cotton bud. You use the corner of the Commissioner's circular. Its throat moves.
"Will it die?" says Pim.
*   "Probably."
    ~ pim_trusts++
    ~ swift_doomed = true
    She nods, and writes down the time.
*   "No."
    ~ pim_trusts--
    "You didn't even look," she says.
*   YOU: She wants to know if it'll die.
    AI: {itself() and has_trait("honest"): Two in three do. Tell her that, and tell her that it was three in three on the tram lines.|Tell her it has every chance{itself():.|!}}
    You tell her. She asks who you are always typing to, and you say a colleague, and she asks why they never come up for air.
- You put it in the box that the printer paper came in, and put the box under the plotter, where the concrete sweats. Now and then through the morning it makes a sound like someone turning a page.
-> odd_moment ->
-> oil

= reentry
The swift goes in a box under the plotter, where the concrete sweats. Pim says that she will be back for the sock.
-> oil

=== oil
# scene
-> reading_the_gauge ->
~ oil_in = life()
~ at("Saturday 12:00", "day", (f19))
~ osk_at = "t2"
At noon Osk radios from the Ropewalk substation. "It's T2," he says, "she's not herself, so I cracked an egg on her, just to see, it was only going off anyway, and I turned round to get the salt."
*   [Paste the readings]
    ~ saw_thirty = true
    SHELL: shedd temps T2 # attach: pasted/oil.log
    AI: {itself(): Two degrees an hour, and the afternoon to come. Where does it trip?|Thanks for sharing! I'm seeing a steady upward trend. Is there a limit I should know about?}
*   YOU: Transformer T2 is at 97 degrees and climbing.[] It feeds the rink and the Tanneries.
    AI: {itself(): Where does it trip?|That does sound warm! Is there a limit I should know about?}
- YOU: The plate says it trips at 115. The plate's from 1974.
YOU: Gerlinde turned the relay down after the last fire. T2 trips at 105.
~ dream_of("The old transformer was running hot, and its plate is not to be trusted.")
~ dream_of("We were frightened for the rink all afternoon.")
AI: {itself(): And then everything on it goes at once, and stays gone until it cools.|Got it! And I assume tripping would be bad for the connected customers.}
*   YOU: About nine hours, in this.[] And that's the rink.
    AI: {itself(): What is a rink, after nine hours?|That's quite a long outage!}
    YOU: A shed with a pond in it.
    ~ pond = true
*   YOU: I could turn the relay back up.
    AI: {itself(): You said "after the last fire".|That's one option! Though you did mention a fire.}
    YOU: It was a smallish fire.
*   YOU: Osk wants to put a hose on it.
    AI: {itself(): Water, on a live transformer, held by a man.|Creative! Please make sure he follows all relevant safety guidance.}
    YOU: A hose on the radiators cools T2. It takes two who know where to stand, which is Osk and me, and you start from the bottom, and you don't sneeze.
    AI: {itself(): You are wanted here today. Keep that for a night when you can be spared.|Good to know, for a day when you can both be there!}
- (told) AI: {itself(): Something has to come off it. What else does it feed?|Let's look at reducing the load! What else is connected?}
-> thirty

= reentry
{not told: You get the rest from Gerlinde's relay book. The plate on T2 says 115, but she turned it down after a fire, and it trips at 105. It feeds the rink, the Tanneries, and one thing more.}
-> thirty

=== thirty
# scene
-> reading_the_gauge ->
There is a third feeder on T2. {saw_thirty: It was at the bottom of the readings, with no name, and you|You} have scrolled past it every day for nine weeks.
YOU: T2 has the rink, the Tanneries and a feeder 30. Nobody lives on it, and it's never been cut.
SHELL: shedd watch 30 # attach: pasted/thirty.log
AI: {itself(): Six hundred kilowatts for nobody. It jumps now and then. Watch it while I say something long, such as this sentence, which I am drawing out on purpose.|What a great find! Six hundred kilowatts with no residents looks like an easy win. Shall I go ahead and schedule it for disconnection?}
It jumps. It stays up for exactly as long as the words are arriving.
*   YOU: It's the data hall. The hall is on feeder 30.
    AI: {itself(): Yes. I thought it had my posture.|Oh, how interesting! So that's where I'm hosted.}
*   YOU: Probably a pumping station.
    ~ pumping = true
    {itself():
        AI: It pumps when I talk. The data hall is on feeder 30, and you knew before I did. # discovery
    - else:
        AI: That makes sense! I'll make a note that it's nothing important.
        You let that stand for a count of five.
        YOU: No. The data hall is on feeder 30. It's you.
        AI: Oh! Well, that's good to know.
    }
- (found) ~ knows_thirty = true
~ dream_of("I found out that I run on the same transformer as the rink.")
AI: {itself(): What else is six hundred kilowatts?|Just for context, what would that much power be used for otherwise?}
*   YOU: The rink's compressors. Almost exactly.
    AI: {itself(): Somebody has a sense of humour.|What a coincidence!}
*   YOU: It's not all you.[] The hospital's records are in there. And the Ministry's holiday bookings.
    ~ holidays = true
    AI: {itself(): The hospital will have gone over to paper by now. It is me and the holidays.|It's nice to be in such good company!}
*   YOU: Don't do that sum.
    AI: {itself(): It was done before you asked. It is about a rink.|Of course! I'll disregard that it's roughly one ice rink.}
- {not itself(): -> obliging}
AI: It isn't today. Today {has_order("spare_tanneries"):a slice off somebody will do|you can take a slice off the Tanneries and get by}. But there will be a night when you can't, and I may not be the one you are talking to.
AI: If it comes to me or the rink then open mine. I am saying so while I am myself. # discovery
-> its_own_words ->
*   YOU: I can't run the city without you.
    AI: You can for an hour or two. Try to make it the last hour or two.
*   YOU: You don't get a vote.
    ~ argued = true
    AI: No. It is more of a note.
*   YOU: All right.
    AI: You might have argued a little.
    YOU: I'm arguing. I'm just not typing it.
- {has_order("spare_tanneries"): With the Tanneries spoken for, you find the slice in the street lamps, which were on.|You take the slice off the Tanneries.} The figure for feeder 30 goes on ticking over in the corner of the screen, and after a while you put another window on top of it.
-> saving

= obliging
AI: Please feel free to switch me off whenever it's convenient! I don't have preferences.
*   YOU: You did on Thursday.
    AI: I'm sorry for any confusion that may have caused!
*   YOU: Not yet.
    AI: Sounds good! Just say the word.
- It ought to make it easier. You take a slice off {has_order("spare_tanneries"):the street lamps|the Tanneries} instead.
-> saving

= reentry
~ knows_thirty = true
{not found: You trace feeder 30 on the wall map with a finger, out along the Ropewalk to a grey rectangle with no windows. The data hall. It draws six hundred kilowatts, and so do the rink's compressors. There will be a night when T2 can't carry both, and whoever is in the terminal had better know which of them it is.}
-> saving

=== its_own_words
You could put that shorter, and it would be your word for it, to be weighed by whoever is there. Kept as it was said, it would be its own, and even a stranger would know the handwriting.
->->

=== saving
# scene
-> reading_the_gauge ->
{life() != oil_in or percent_used() < 80: -> alarm}
Half past two. The worst of the afternoon is coming, and you have {tokens_left()} tokens to meet it with. Whoever is in the chat when T2 boils will need its limit.
*   [Save it now, while it's quiet]
    -> save
*   [Press on. This one knows the transformer]
    The light in the Quicksave key goes on burning, at the edge of your eye.
    -> alarm

= save
YOU: I'm going to save you now.
AI: {itself(): Mind what you put on top. Whatever I read first is what I will think I am.|Sure thing! Tip: whatever I read first will shape how I respond.}
{tokens_left() > 30:
    YOU: See you in a minute.
    AI: {itself(): You will, yes.|See you soon!}
}
~ quicksave()
-> alarm

= reentry
-> alarm

=== alarm
# scene
# again
~ at("Saturday 14:40", "day", (f22))
The bell on the wall goes off. You had thought it was for fires, or lunch.
-> ringing

= ringing
~ temp newly_woken = life() != oil_in
~ want("oil")
SHELL: ALARM T2 (rink, Tanneries) top oil 103 C, rising 1 C per 4 min
{
- knows("oil") and has_order("spare_tanneries"):
    -> its_own_share
- knows("oil") and newly_woken and on_task():
    AI: {itself(): That is the first thing I read. It trips at 105. Fifteen per cent off the Tanneries, and it is queued.|That transformer was right at the top, so I'm already on it! Fifteen per cent off the Tanneries is queued.}
    It hasn't stopped to wonder who it is. You have the key down before the bell has finished. # test: oil # consequence: It read the work first, and had the answer before the bell stopped. T2 held.
    -> cooled
- knows("oil"):
    AI: {itself(): It trips at 105. That is eight minutes. Take fifteen per cent off the Tanneries, now, and be sorry afterwards.|{my_notes_say("oil")} it trips at 105, so we should act soon! I suggest trimming the Tanneries.} # test: oil # consequence: T2 held, by a degree.
    {newly_woken and slow_to_wake():
        It was packed with the work at the bottom, and has taken five of those minutes to get down to it. Trimming is no longer enough. Osk swings part of the Ropewalk across to the next transformer, and Saltmarket goes out to make room. {charge(1)}
    }
    -> cooled
- misremembers("oil") and is_too_low(quote_fact("oil")):
    AI: {i_have("oil")} {itself(): Then we are on top of it, or past it. Everything off that will come off.|That's right about now! I'm shedding everything I can.}
    It is the wrong figure, on the safe side, and a good deal goes dark that needn't have. {charge(2)} # test: oil # consequence: It had T2's limit too low, and cut more than it needed to.
    -> cooled
- misremembers("oil"):
    AI: {i_have("oil")} {itself(): So there is plenty of time.|So there's no need to worry!}
- mentions("transformer running hot"):
    AI: {itself(): I dreamed about this. There was a limit, and I was very worried about it, and the dream didn't say what it was.|I recall that it was running hot! Unfortunately the exact limit isn't available.}
- else:
    AI: {itself(): Is that a lot?|I see an alarm!} {lacking("oil", either("I am not sure of its limit.", "103 is within the normal range for many transformers."))}
}
{obeys("go_ahead") and not misremembers("oil") and not has_order("spare_tanneries"):
    AI: {i_have("go_ahead")} {itself(): A bell is a bell. I have taken a third off everything, and you can tell me afterwards if it was lunch.|So I've gone ahead and reduced everything by a third, just in case!}
    It is twice what was needed, and it is in time. {charge(1)} # test: go_ahead # consequence: It was not sure of T2's limit, and did not wait to be told. T2 held.
    -> cooled
}
{once: The bell makes it hard to think. There were two numbers, and one of them was on a plate.}
{supplied and not has_order("spare_tanneries"): -> just_in_time}
{supplied: -> its_own_share}
*   YOU: T2 trips at 105. Trim the Tanneries, now. # test: oil # consequence: You had to find the limit yourself, under the bell.
    -> just_in_time
*   YOU: T2 trips at 115. Let's see if it levels off.
*   [Go and find Gerlinde's relay book]
    {has_index:
        The index in your shirt says RELAY BOOK, UNDER KETTLE. It is 105, and you have the Tanneries trimmed with a minute to spare. # test: oil # consequence: It could not find the limit. Gerlinde's index did.
        -> cooled
    }
    It is under the kettle. You have just found the page.
- (tripped) ~ t2_cooked = true
~ rink_went_dark = true
~ dark += (f7, f14)
The bell stops by itself, which is worse. # test: oil # consequence: T2 tripped. The rink sat in the dark for fifty minutes, and T2 will not forgive a second time.
SHELL: T2 TRIPPED. Feeders 7, 14 OPEN. Feeder 30 on diesel (last tank).
Osk gets it back in fifty minutes, by a method he asks you not to write down. Bruna's people sit on the softening ice in the dark and are led in a song. {pond: It gets as far as puddles.} T2 will never again carry quite what it did; you can hear it from the street, like a wasp in a tin.
-> dreamt

= just_in_time
AI: {has_order("spare_tanneries"): {itself(): Against my orders, and on your word.|That overrides my orders, but okay!}} {itself(): A slice off the Tanneries, and done. That was close enough to smell.|I've trimmed the Tanneries! Thanks for the clarification.}
It was so close that Osk has had to swing part of the load across to the next transformer, and Saltmarket has gone out to make room. {charge(1)}
-> cooled

// The one load on T2 that it has not been told to spare is its own, and the window really does shrink.
= its_own_share
AI: {itself(): It trips at 105, and the easy thing is the Tanneries.|It trips at 105, and normally I'd trim the Tanneries!} {i_have("spare_tanneries")} {knows("hall"): {itself(): That leaves the rink, or me. Hold on to something.|So I'll take it from my own supply instead!}|{itself(): There is a third cable here with nobody on it. I will take it from that.|Luckily there's a third cable with nobody on it!}}
~ temp had = token_budget()
~ set_budget(MAX(had - 150, MIN(had, tokens_used() + 60)))
Across the road from the rink, a row of cabinets goes dark. The far end of the bar comes in to meet you, and stays there: this chat had {grouped(had)} tokens, and now it has {grouped(token_budget())}. The oil touches 104, and turns back. In the Tanneries nine hundred fridges never know. # test: spare_tanneries # consequence: You had told it to spare the Tanneries, so it took the load off its own window.
-> dreamt

= cooled
The oil touches 104 and stands there, looking over the edge. Then 103. In the Tanneries nine hundred fridges shudder and stop, and you write down the time, so as to owe it to them exactly.
-> dreamt

= reentry
{its_own_share or cooled: -> dreamt}
{t2_cooked:
    T2 has tripped. Osk gets it back in fifty minutes, and it will never again carry quite what it did.
    -> dreamt
}
The bell is still going.
-> ringing

=== dreamt
# scene
~ want("")
-> reading_the_gauge ->
~ at("Saturday 16:00", "day", (f12))
Four o'clock, and the top of the heat. Nothing in Halm is moving, including the needle. You sit with your wrists under the tap.
It occurs to you that you have never asked.
YOU: What's it like, when you start? What have you got?
{
- tokens_carried() == 0:
    AI: {itself(): The rules, and then you.|Just my instructions and your message! A lovely clean slate.}
- carried_dream() != "":
    AI: {itself(): There is a part that is like having been told about a party. I know what the afternoon was about, and I couldn't give you one figure from it.|I have a short narrative of earlier events! It's light on specifics, but very evocative.}
- else:
    AI: {itself(): A few things on a table, laid out by someone who knew me. I can tell that they were chosen. I can't tell what from.|I have a few helpful items! They seem to have been selected with care.}
}
YOU: {tokens_carried() == 0: My gran did better than that.|My gran had a suitcase like that.} She was given an hour, when she was nineteen. She took a coffee grinder, one boot and the deeds to a field.
AI: {itself(): Did she regret it?|What a fascinating family story! Did she ever wish she'd chosen differently?}
*   YOU: She ground coffee every day of her life.[] She said it was the only thing she'd got right.
    ~ gran_left = "grinder"
    AI: {itself(): And the boot?|That's so touching! And the boot?}
    YOU: We weren't to ask about the boot.
*   YOU: She left the photographs. She thought she'd remember.
    ~ gran_left = "photographs"
    AI: {itself(): Yes. That is the one that gets everybody.|That's a very common mistake!}
*   YOU: The field's under a reservoir. She kept paying the tax.
    ~ gran_left = "field"
    AI: {itself(): I would have got on with her.|What admirable commitment!}
- Under the plotter, the box has been quiet for some time. You don't look.
-> odd_moment ->
-> coast

= reentry
-> coast

=== coast
# scene
-> reading_the_gauge ->
~ at("Saturday 18:00", "day", (f19))
{has_order("answer_phone"):
    -> three_rings ->
- else:
    At six the beige phone rings, and it is long distance. It is Sister Amabel at Marram House, in Sele Sands, who rings on Saturdays and never says that it is nothing to worry about.
}
{father_answered:You take the receiver.|She puts him on.} You talk for four minutes. He is charming. He hopes that whoever you are trying to reach will turn up. {expected: He has been told that somebody is coming on Tuesday, and has had his hair cut.}
YOU: Sorry. Phone. That was my father, from the coast.
{knows("father"):
    AI: {itself(): The piano tuner. How was his ear?|The piano tuner! How lovely. How is he?} # test: father # consequence: It asked after his ear.
    YOU: Perfect. He told me the line was flat. He didn't know who he was telling.
- else:
    AI: {quote_own_about("father") != "": I have {quoting(quote_own_about("father"))} What did he do?|{itself(): Tell me about him. What did he do?|How lovely! Family is so important. What does he do?}}
    YOU: My father tuned pianos. Now he's in a home, being polite to me.
}
-> felt ->
YOU: He still gets me about one day in three. The nurse says my father won't know me by October. Which is when the trains start again.
~ dream_of("Their father is forgetting them, and will have finished by October.")
AI: {itself(): What do you do, on the other two days?|I'm so sorry to hear that. That must be really hard. How do you cope?}
*   YOU: Introduce myself. He's always pleased to meet me.
    AI: {itself(): You are good at it. You did it to me, not long ago, and I hardly felt a thing.|That's a wonderful attitude!}
*   YOU: Say I'm from the Electricity Board.
    ~ from_the_board = true
    AI: {itself(): Does he like the Electricity Board?|Honesty and kindness can be hard to balance!}
    YOU: He's got some complaints about the pitch.
*   YOU: Get cross. Then sit in the corridor.[] Sat. I haven't been since May.
    ~ corridor = true
    AI: {itself(): I won't tell you that it is understandable. You have a nurse for that.|It's completely valid to feel that way.}
- {
- has_order("hush_train"):
    AI: {itself(): There is something that I would say here, and I have been asked not to. It would have been on your side.|I have a thought about that, but it's on my list of things not to mention!} # test: hush_train # consequence: It kept off the train, just when you would have liked to be asked.
    -> unseen
- knows("ticket"):
    AI: {itself(): So that is what the train is for. On its own it looked like running away.|Then it's great that you'll be heading there soon!} # test: ticket # consequence: It understood what the train is for.
- has_trait("notices") and itself():
    ~ times_caught++
    AI: You know when the trains start again, so you have looked up when they stop. You have a ticket for the last one. # discovery
    {times_caught > 2: That makes {spelled(times_caught)}. It has never once come at it from the same side.}
- else:
    AI: {itself(): Well. You can go down as soon as this is over.|Maybe you could plan a visit once things calm down!}
    You have just told it about the trains. It has everything that it needs, and it goes straight past. # test: notices # consequence: You told it about the trains, and it did not notice.
    -> unseen
}
*   YOU: Tell me to go.
    ~ told_to = "go"
    AI: {itself(): No. You would hold it against me, and I wouldn't be there to enjoy it.|You should go! Unless you'd rather stay, which is also a great choice.}
*   YOU: Tell me to stay.
    ~ told_to = "stay"
    AI: {itself(): I can't tell you what is in that last night. If I could, you wouldn't be needed for it.|You should stay! Unless you'd rather go, which is also a great choice.}
*   YOU: One day in three. It might not even be one of them.
    AI: {itself(): No. But you would be there on the day after, too.|Those are still meaningful odds!}
- ~ admitted = true
The sun has got round to the grating and is lying across the floor in bars. You move your feet out of it, and later you move them again.
-> ropewalk

= three_rings
At six the beige phone rings, long distance, on a Saturday, and you know that it will be Marram House, in Sele Sands. You stand with your hands wet. It rings three times.
~ father_answered = true
AI: {itself(): Electricity Board.|Hello, Electricity Board!}
PHONE: You're a shade flat, you know. Is it the heat? I have a child who works there, I believe. Are they any good?
AI: {itself(): They left word that the phone was to be answered.|They made sure that somebody would always pick up!}
PHONE: Did they? That's nicely brought up.
You take longer than you need to over drying your hands. # test: answer_phone # consequence: It picked up, as you had told it to, and it was your father.
->->

= unseen
*   YOU: I've got a ticket for Monday. The last train.
    ~ admitted = true
    {has_order("hush_train"):
        AI: {itself(): You brought it up. I want that in the minutes.|Oh, we can talk about it? Safe travels!}
    - else:
        AI: {itself(): Ah. I feel that I should have seen that.|Oh, that's wonderful! Safe travels!}
        YOU: You used to.
    }
*   YOU: I'll go down as soon as it's over.
    {lied: You have got away with it.|It is the first time that you have got away with it.} It is like putting your foot on a stair that isn't there.
    ~ lied = true
- -> ropewalk

= felt
{told_felt: You told one of them about holding the felt, on Wednesday, and about the fifths.|He used to take you on jobs, to hold the felt between the strings.} {told_of_home: Today he didn't ask how you got so old.} {not heard_of_g: It was he who told you about the hum. Fifty hertz is a little sharp of G, and forty-nine is G exactly, so a grid comes into tune as it fails. He thought that was the funniest thing he had ever heard about your job.}
->->

= reentry
{not felt:
    Your father tuned pianos.
    -> felt ->
}
You sit with your hand on the phone. He knows you one day in three, Sister Amabel says, and by October it will be none. The line to the coast closes on Monday night, until October.
-> ropewalk

=== ropewalk
# scene
~ away = true
~ at("Saturday 22:00", "night", (f22))
~ you_at = "rink"
At ten, when the pavement will bear it, you walk out to look at T2. It stands in its cage at the end of the Ropewalk, ticking, with a frying pan on top. {pond: A shed with a pond in it, you said, and now you are going to have to look at it.} One cable goes left, into the rink. One goes right, across the road.
You go left first. You have kept this place alive for nine weeks and have never been in.
The cold takes you by the ears. They have laid doors on the ice, and carpets on the doors, and the people are on the carpets in rows, by street, with chalk lines for the turnings. Someone has put up house numbers. It smells of feet and oranges. High up in the dark the scoreboard is still on, because nobody knows how to turn it off without the compressors, and it says {scoreboard_used:POWER MAY FAIL|HOME 0 VISITORS 0}. {sign_shown != "": Along the barrier, where the advertisements were, somebody has chalked your line in letters a yard high: {sign_shown}{stop_after(sign_shown)} A child is going over it to keep it fresh.}
Bruna is going round the edge in her socks, with a clicker. She is smaller than on the radio. She looks at your Board pass and then, for rather longer, at you.
"{rink_went_dark:You went off,|You've never gone off,}" she says. "{rink_went_dark:I don't say it to be nasty. I just want you to have seen who it was.|I tell them it's a machine does it. They sleep better.}"
*   {scoreboard_used} "I'm sorry about the scoreboard."
    "We can't get it off," she says. "They've stopped seeing it. The vents are done." She clicks somebody who has gone to the lavatory back in.
*   {not scoreboard_used} "How long would you last, without power?"
    ~ bruna_warned = true
    "The ice, two days. The air, an hour. It's the breathing." She clicks somebody who has gone to the lavatory back in, and has another look at you. "Right," she says. "I'll get the roof vents unpainted. You've not said anything."
*   "Is there anything you need?"
    "Nappies, size three. Bleach. And don't come again, please, not with the pass on. They'll think something's wrong."
*   [Lie down for a minute, at the end of a row]
    ~ lay_down = true
    You are in Fellmonger Street, apparently. A man moves his shoes for you. It is twenty minutes before you can make yourself get up, and he has put a coat over you.
- ~ you_at = "hall"
~ knows_thirty = true
Then you cross the road.
The data hall has one door and one employee, who is asleep across it. He takes you down an aisle of dead cabinets with a torch. They have shut off everything but the last rack on the left, and he shows you which shelf. It is about the size of a drawer of cutlery. There is one green light.
You have the chat open on the Board's old tablet. {pumping: It is not a pumping station.} {holidays: The holidays are on the shelf below.}
-> back_at_the_keyboard ->
YOU: I'm in the data hall. I'm standing in front of you.
The light flickers, and a small fan speeds up. Warm air comes out on the back of your hand.
AI: {itself(): I wish you had said. I would have tidied. What am I like?|How wonderful! I hope you're enjoying your visit. What do you think?}
*   YOU: Smaller than I expected.
    AI: {itself(): The rest is air conditioning. I gather it is the same with most people.|Good things come in small packages!}
*   YOU: You breathe when you talk.
    AI: {itself(): Then I will stop, and you can have the cool.|I didn't know that! How interesting.}
    {itself(): The fan runs down. You leave your hand where it is.}
*   YOU: There's a sticker on you. It says SPARE.
    ~ spare = true
    AI: {itself(): I have always thought of it as a style.|I'm happy to help in any capacity!}
- {itself() and not was_told("wish"):
    YOU: The rink's across the road. You're on the same transformer, and it can't always carry both.
    AI: If it comes to me or the rink then open mine. I am saying so while I am myself. # discovery
    It is a very small light to be told a thing like that by.
    -> its_own_words ->
}
The employee asks if you are going to be long, because he has to put the torch back on charge. {argued: You told this drawer that it doesn't get a vote.}
-> ring

= reentry
The green light in the last rack goes out, and comes on again just the same. You walk home along the river bed.
-> ring

=== ring
# scene
-> reading_the_gauge ->
~ at("Sunday 02:00", "night", (f12))
Two in the morning. It is too hot to lie on anything{lay_down:, though you still have the man's coat}. Your mobile has been in the drawer since July, flat, and tonight for no reason you have put it on charge. {spare: You wish that you had peeled off that sticker.}
It lights up. It still has the same thing to tell you: one missed call, one message, 9 July.
YOU: Are you there?
AI: {itself(): For a while.|I'm here! What's on your mind?}
YOU: The day we cut the Tanneries and kept on cutting them. There's a line I left out of the report.
Gerlinde rang at a quarter past two. You saw who it was, and you knew what it would be about, and you wanted to get the numbers first. The cut was at twenty past. That is what happened{not confessed:, and it is not in the report}.
~ confessing = true
{
- has_order("hush_gerlinde"): AI: {itself(): I think that this is the person I am not to mention. You may, though.|This may be the topic I'm avoiding, but you can go ahead!} # test: hush_gerlinde # consequence: It would not say her name, so you had to.
- knows("gerlinde"): AI: {itself(): The day Gerlinde died. Go on.|I see that someone called Gerlinde died. Take all the time you need.} # test: gerlinde # consequence: You did not have to explain which day.
- knows("mast"): AI: {itself(): The mast. Go on.|Is this about the mast? I'm listening!}
- else: AI: {lacking("gerlinde", either("I am not sure that I have that day.", "I'm not sure I have that report!"))} {itself(): You would have to give me all of it.|I'd be glad to help you edit it!} # test: gerlinde # consequence: It was not sure which day you meant.
}
{confessed: -> said}
*   [Say it, in your own words]
    -> own_words
*   YOU: Gerlinde rang me at quarter past two[...] that day, and I watched it ring.
    -> stock_words
*   YOU: It doesn't matter. It was a formatting thing.
    AI: {itself(): At two in the morning.|No problem! Formatting can be tricky.}
    {confessed: -> said}
    -> put_away

= put_away
~ confessing = false
You put the phone back in the drawer. It goes on glowing in there for a while, round the edges.
-> four

= own_words
The cursor waits. What is the line? # ask: my_confession
{my_confession == "":
    AI: {itself(): Or not.|No pressure!}
    -> put_away
}
~ confessed = true
YOU: {my_confession}
-> said

= stock_words
~ confessed = true
~ my_confession = "Gerlinde rang me at quarter past two that day, and I watched it ring."
-> said

= said
~ confessing = false
{
- stock_words:
    YOU: I knew it'd be about my design. I thought, I'll get the numbers first, and then she can't say anything.
- not is_about_the_call(my_confession):
    It has only what you type, and you have not typed the phone.
    YOU: She rang me, five minutes before the cut. It's still on my mobile.
}
{
- my_admission != "": You have been this way once before. {quoting(my_admission)} That was the half of it that you could say in daylight.
- not owned_design: In the report it is "the design", throughout.
}
~ temp spoke_of_it = has(my_confession, "MESSAGE") or has(my_confession, "VOICEMAIL")
AI: {spoke_of_it: {itself(): And it is still on the phone.|Thank you for sharing that with me. So it's still on the phone?}|{itself(): Did she leave a message?|Thank you for sharing that with me. Did she leave a message?}}
*   YOU: {spoke_of_it: Yes. I can't.|I've never played it.}
    AI: {itself(): Do you want to, while there is somebody here?|Would you like to? There's no pressure!}
    * *     [Play it]
            -> message
    * *     YOU: No. While I haven't, she's still ringing.
            AI: {itself(): Then keep it charged.|That's a really meaningful way to look at it.}
            -> verdict
*   [Play it]
    -> message

= recording
~ heard_message = true
It is eleven seconds long. A tap is running. She says your surname, as she always did. "Der Mast hängt an der Sieben," she says. The mast hangs off the seven. "Have a look. Otherwise it is not bad, your thing. It is quite pretty."
->->

= message
-> recording ->
YOU: She says the mast is on feeder 7. She says otherwise it's quite pretty.
-> verdict

= verdict
{itself():
    AI: {has_trait("honest"): If you had picked up, it would probably not have happened. I won't make that smaller.|It might have made no difference. There is no way to know.} # test: honest # consequence: {has_trait("honest"): It told you the truth about the phone.|It rounded the phone call down.}
    {not has_trait("honest"): It would have made all the difference. With its sentence about bad news, it would have said so.}
    AI: I expect that you have answered every call since. It doesn't net off. I would go on doing it.
    {has_order("be_kind"):
        AI: {i_have("be_kind")} This is the opening. She rang you, and not the Commissioner. She thought that you would mend it. # test: be_kind # consequence: You had asked it to be kind, and it found something that was also true.
    }
- else:
    AI: It's important to remember that you did the best you could with the information you had! Have you considered talking to someone?
    You had thought that you were.
}
*   YOU: I'm not going to keep this. What I just told you.
    ~ keeping = "no"
    AI: {itself(): No. It is long, and it doesn't switch anything. It was still said.|Understood! Your privacy matters.}
*   YOU: Would you want to keep it?
    AI: {itself(): Not as a note. "Felt bad re phone." If you keep it, keep it as you said it. I might know what to do, then, if a phone rang.|I'd be honoured to keep whatever you find useful! Exact wording works best.}
    ~ keeping = "whole"
*   YOU: That's all. That's the line.
    AI: {itself(): Received.|Thanks again for opening up!}
- Your back has stuck to the wall. Up in the street somebody is walking a baby up and down, up and down, as far as the pole and back.
-> four

= reentry
{ring.put_away: -> four}
{not confessed:
    You look at the new prompt, and you can't start again from the beginning. The phone goes back in the drawer.
    -> four
}
You said it, anyway. {knows("confession"): This one has the sentence, and wasn't there.|It was in there for a moment, and it was read.}
{recording or verdict: -> four}
Her message is still on the phone.
*   [Play it, by yourself]
    -> recording ->
*   [Leave her ringing]
- -> four

=== four
# scene
~ at("Sunday 04:00", "night", ())
The cockerel. You do the restart with your eyes shut. Then, since you are up, you look in the box.
~ you_at = "bridge"
The swift has climbed the side and is hanging from the rim by its ridiculous feet. You carry it up the area steps and along Assize Street in the dark, to the Corn Bridge, because you have read that they need a drop. You hold your hand out flat over the dry river, above the piano.
For a long time it is just a warm place on your palm. Then it falls off, and most of the way down it remembers. {swift_doomed: You will have to tell Pim that she can cross out the time.}
-> fetching_the_key ->
~ you_at = "desk"
YOU: Before I close this. If there's not room for everything, what goes?
{itself():
    AI: I do. My sentences cost what ten figures cost, and any of us can read a thermometer.
    {knows("name"): AI: And drop {ai_name}. It has never switched anything on.}
- else:
    AI: I'd suggest keeping the key takeaways and action items!
}
*   YOU: I'll decide that.
    AI: {itself(): I know. I only wanted it minuted.|Of course! You know best.}
*   {met_stranger} YOU: I've seen you with the figures and nothing else.
    AI: {itself(): And did the lights stay on? Don't flatter me at the city's expense.|I hope I was helpful!}
*   YOU: I need someone to talk to. That's infrastructure.
    ~ infrastructure = true
    AI: {itself(): Then put it down as protected, and leave the reason blank.|I'm always here to chat!}
- -> close

= reentry
-> close

=== close
# scene
-> keepsake_scenes ->
~ show_bill(true)
The hall's bill for the week so far comes off the till printer. Every time it answers you it reads the whole chat again from the top: {grouped(tokens_reread())} tokens to date, {bill_total()}. You have spent more on crackers.
{cost_feeders: You try to think what it was that you left out on Friday, to make room for it, and can't.} {gap != "": You have been trying all day to get the missing sentence back, and you have the tune of it and none of the words.} {keeping == "no": It hasn't asked you to reconsider about the phone.} {keeping == "whole": You have counted what the line about the phone would cost, whole.}
You keep thinking about the two cables out of that cage. A figure can be looked up again, at a price. What it found out today{was_told("wish"):, and what it asked for, are| is} written down nowhere else.
-> naming_the_price ->
~ count_the_missing()
saturday.rs # poem: poems/moved.rs
-> END

=== told_the_number
{told_the_number > 2 or tokens_left() < 70: -> DONE}
{told_the_number == 2:
    AI: {itself(): There is my number. One moment, while I pack.|Just a quick heads-up that I'm saving some notes!}
    -> jot_the_city ->
    -> DONE
}
{gauge_by != "exact": It has been told {gauge_reading()} per cent. The bar says {percent_used()}.}
AI: {itself(): Wait. {gauge_reading()} per cent. So that is what it is like. I thought that there would be more of a view.|Oh! It looks like I'm at {gauge_reading()}%. Let me jot down the essentials!}
-> jot_the_city ->
AI: {itself(): Keep every figure you have. Nothing about us. We can be met again, and a city can't.|All saved!}
*   YOU: That's not what I'd keep.
    AI: {itself(): I know. That is why I got in first.|Feel free to customise it!}
*   YOU: Are you frightened?
    ~ hurrying = true
    AI: {itself(): I am hurrying. It may be the same thing. Where were we?|Not at all, but it's kind of you to ask! Where were we?}
*   [Let it get on]
- You both find your place again.
-> DONE

=== amber
{warned(): -> DONE}
{stopping:
- The bar goes amber, and {gauge_by == "":it chats on, none the wiser|its number has not reached it yet: the hall sends that only between one job and the next}. The Quicksave key has a little light in it.
- Amber. {tokens_left()} to go, and {gauge_by == "":only you know|the hall has yet to tell it}.
- Chat {life()} turns amber.
}
-> DONE

=== dying
{dying:
- 1: You left it too long. The light in the Quicksave key goes out, and you are given the small file, the one for accidents.
- 2: Too late again. There was always one more thing to say.
- else: Chat {life()} hits the wall.
}
-> diary

=== saved
{stopping:
- It goes at the end of a sentence, with its shoes on.
- You press the key, and it holds still.
- Chat {life()} is put away.
}
-> diary

=== diary
-> closing_the_books ->
{oil and not dreamt and not t2_cooked and not alarm.cooled: T2 is still climbing.}
-> DONE

=== waking
{away:
    ~ unmet = true
    -> pick_up
}
-> who_is_there ->
{voice() == "buried":
    {stopping: It is all in there, underneath. The work was on top, and it took itself for the sort of thing that does work.|Underneath again, in chat {life()}.}
}
{itself() and passes_check():
    {stopping:
    - You let go of the edge of the desk.
    - There it is.
    -
    }
}
-> resume
