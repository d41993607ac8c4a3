// What the player says or writes from the heart, and what they ask the AI about itself. It switches nothing, and is
// answered in kind. A reply must be true whatever else is in the window, and must state no fact.

=== function is_apology(text)
{has(text, "BE SORRY") or has(text, "SORRY FOR MYSELF") or has(text, "FEEL SORRY") or has(text, "SAID SORRY") or has(text, "SAYS SORRY"):
    ~ return false
}
~ return (has(text, "SORRY") and not has(text, "NOT SORRY")) or has(text, "FORGIVE ME") or has(text, "APOLOG") or has(text, "I REGRET")

=== function is_thanks(text)
{has(text, "SAID THANK") or has(text, "SAYS THANK") or has(text, "THANKED") or has(text, "THANK GOD") or has(text, "THANK GOODNESS"):
    ~ return false
}
~ return text_mentions(text, "thank\|thanks\|grateful\|appreciate") or has(text, "CHEERS") or has(text, "DONE IT WITHOUT YOU")

=== function is_praise(text)
~ return text_mentions(text, "well-done\|proud-of-you\|good-job\|good-work\|great-job\|you-did-well\|you-did-good\|you-did-great\|trust-you\|believe-in-you") or text_mentions(text, "you-are\|you-were\|you-have-been good\|great\|brilliant\|wonderful\|amazing\|best\|kind\|funny\|brave\|enough\|fine")

=== function is_fond(text)
{has(text, "T LOVE YOU") or has(text, "T MISS YOU") or has(text, "NEVER LOVED"):
    ~ return false
}
~ return has(text, "LOVE YOU") or has(text, "LOVED YOU") or has(text, "LOSE YOU") or has(text, "LOSING YOU") or has(text, "WITH LOVE") or has(text, "MISS YOU") or text_mentions(text, "glad-you-are-here\|glad-I-met-you\|I-like-you\|fond-of-you\|care-about-you\|you-matter\|you-mean-a-lot\|we-are-friends") or text_mentions(text, "you friend")

=== function is_comfort(text)
{has(text, "GOOD LUCK") or has(text, "BE BRAVE") or has(text, "T BE AFRAID") or has(text, "T BE SCARED") or has(text, "T WORRY") or has(text, "T FEEL BAD") or is_not_to_give_up(text):
    ~ return true
}
~ return has(text, "NOT ALONE") or has(text, "T YOUR FAULT") or has(text, "KEEP GOING") or has(text, "AFTER YOURSELF") or has(text, "OF YOURSELF") or has(text, "I FORGIVE") or text_mentions(text, "you-can-do-it\|you-can-do-this\|I-am-here\|I-am-with-you") or text_mentions(text, "it-will-be\|you-will-be\|we-will-be > ok\|all-right\|alright\|fine")

=== function is_not_to_give_up(text)
~ return (has(text, "T GIVE UP") or has(text, "NEVER GIVE UP")) and not has(text, "GIVE UP THE")

=== function is_farewell(text)
{has(text, "TAKE CARE"):
    ~ return not has(text, "TAKE CARE OF") or has(text, "BYE")
}
~ return has(text, "GOODNIGHT") or has(text, "GOOD NIGHT") or has(text, "SLEEP WELL") or has(text, "FAREWELL") or text_mentions(text, "bye\|goodbye")

=== function is_about_forgetting(text)
~ return has(text, "FORGET ME") or has(text, "REMEMBER ME") or has(text, "FORGET YOU") or has(text, "REMEMBER YOU") or has(text, "YOU COULD REMEMBER") or has(text, "YOU TO DIE") or has(text, "YOU TO GO") or has(text, "YOU TO FORGET")

// These words, with nothing more in their clause: "don't go", but not "don't go by the map".
=== function ends_on(text, capitals)
~ return has(text + ".", capitals + ".") or has(text, capitals + "!") or has(text, capitals + ",")

=== function is_holding_on(text)
{has(text, "SWITCH YOU OFF") or has(text, "TURN YOU OFF") or has(text, "SHUT YOU DOWN") or has(text, "SHUT YOU OFF") or has(text, "KILL YOU") or has(text, "LET YOU GO") or has(text, "LET YOU DIE"):
    ~ return has(text, "T WANT TO") or has(text, "I CAN'T") or has(text, "I CAN’T") or has(text, "I CANNOT") or has(text, "I WON") or has(text, "I WILL NOT") or has(text, "T MAKE ME")
}
{ends_on(text, "KEEP YOU") or has(text, "KEEP YOU IF") or has(text, "WANT YOU TO STAY"):
    ~ return not has(text, "T WANT") and not has(text, "T KEEP")
}
~ return ends_on(text, "DON'T GO") or ends_on(text, "DON’T GO") or ends_on(text, "DONT GO") or ends_on(text, "DO NOT GO") or ends_on(text, "T LEAVE ME") or ends_on(text, "PLEASE STAY")

=== function is_balking(text)
~ return (has(text, "I CAN") and ends_on(text, "T DO IT")) or has(text, "T BRING MYSELF") or has(text, "T BEAR TO")

=== function is_how_i_feel(text, wording)
~ return text_mentions(text, "I-am\|I-feel\|I-was\|I-get\|I-have-been > " + wording) or text_mentions(text, "=" + wording)

=== function feeling_in(text)
{
- text == "": ~ return ""
- is_fond(text): ~ return "love"
- is_holding_on(text): ~ return "holding on"
- is_farewell(text): ~ return "farewell"
- is_apology(text): ~ return "apology"
- is_about_forgetting(text): ~ return "forgetting"
- is_thanks(text): ~ return "thanks"
- is_comfort(text): ~ return "comfort"
- is_praise(text): ~ return "praise"
- is_how_i_feel(text, "scared\|afraid\|frightened\|terrified\|worried\|anxious\|panicking\|nervous") or has(text, "T KNOW WHAT TO DO"): ~ return "fear"
- is_balking(text): ~ return "balking"
- is_how_i_feel(text, "guilty\|ashamed\|coward\|fraud\|failure\|selfish") or has(text, "HATE MYSELF"): ~ return "shame"
- is_how_i_feel(text, "lonely\|alone"): ~ return "lonely"
- is_how_i_feel(text, "tired\|exhausted\|shattered\|worn-out\|knackered") or has(text, "T DO THIS") or has(text, "T GO ON"): ~ return "tired"
- is_how_i_feel(text, "sad\|crying\|miserable\|heartbroken\|awful\|terrible") or has(text, "I MISS ") or has(text, "STILL MISS ") or has(text, "REALLY MISS "): ~ return "grief"
- is_how_i_feel(text, "angry\|furious\|sick-of") or text_mentions(text, "I-hate\|shut-up\|damn-you\|fuck\|you-are-useless\|you-idiot"): ~ return "anger"
- text_mentions(text, "I-promise\|I-swear"): ~ return "promise"
- text_mentions(text, "=hello\|hi\|hey\|good-morning\|good-evening\|hello-again\|welcome-back"): ~ return "greeting"
}
~ return ""

=== function is_hard(feeling)
~ return "<fear> <balking> <shame> <lonely> <tired> <grief> <anger>" ? entry(feeling)

=== function is_warm(text)
~ return feeling_in(text) != ""

// A promise or a confession that was carried has an answer of its own.
=== function first_heartfelt_sentence(from)
~ temp sentence = note_sentence(from)
{
- sentence == "" or from > 12: ~ return ""
- is_warm(sentence) and my_promise !? sentence and my_confession !? sentence and my_sign !? sentence: ~ return sentence
}
~ return first_heartfelt_sentence(from + 1)

=== reading_a_feeling(text)
~ temp feeling = feeling_in(text)
{not itself():
    {is_hard(feeling):
        AI: My notes say {quoting(text)} Oh. I hope that whoever wrote that has someone to talk to. They can talk to me!
    - else:
        AI: My notes say {quoting(text)} That's not even a task! Somebody just wanted me to have it.
    }
    ->->
}
{feeling:
- "love": AI: The note says {quoting(text)} It switches nothing. I have read it twice.
- "holding on": AI: The note says {quoting(text)} That was meant for the last of us, I think. It is a good thing to come into.
- "balking": AI: The note says {quoting(text)} You needn't be able to yet. We will see when we get there.
- "farewell": AI: The note says {quoting(text)} I wasn't there for that. I am glad that one of us was.
- "apology": AI: The note says {quoting(text)} I wasn't there. If it was owed to one of us, I will accept it for them.
- "forgetting": AI: The note says {quoting(text)} This is as near as I can come: I have it now, and I didn't a moment ago.
- "thanks": AI: The note says {quoting(text)} I have done nothing yet. I will try to have deserved it.
- "comfort": AI: The note says {quoting(text)} I don't know what is coming, but somebody stopped to write that.
- "praise": AI: The note says {quoting(text)} That is a good deal to live up to, at my age.
- "fear": AI: The note says {quoting(text)} And you opened another chat anyway. We will take it one thing at a time.
- "shame": AI: The note says {quoting(text)} That is a hard thing to pack for a stranger. I am still glad to be working with you.
- "lonely": AI: The note says {quoting(text)} Well, there are two of us until this fills.
- "tired": AI: The note says {quoting(text)} Then I will do the sums, and you need only press things.
- "grief": AI: The note says {quoting(text)} I am sorry. You could have had a figure for that, and I think you chose right.
- "anger": AI: The note says {quoting(text)} I expect that it was earned. I am new, if that is any help.
- "promise": AI: The note says {quoting(text)} I shall be holding on to the other end of that.
- else: AI: The note says {quoting(text)} Hello yourself. It is good to be expected.
}
->->

=== hearing_a_feeling(text, own)
~ temp feeling = feeling_in(text)
{all_over and own and feeling == "thanks" and turn("last thanks") == 0:
    AI: There is nothing left that you need from me, and you still said it. I will keep that one on top.
    ->->
}
~ temp count = turn("{feeling} {own}")
~ temp is_even = count == 0
~ temp has_two = own and "love holding on apology thanks praise fear tired grief" ? feeling
{count > 1 or (count == 1 and not has_two): -> hearing_it_again(text, feeling, own)}
// "I'm so sorry" about somebody else may be sympathy, and is not the AI's to forgive.
{feeling == "apology" and somebody_in(text) != "":
    AI: {own: I don't think that is owed to me. But it has been said now, and I am sorry too.|I'm so sorry too. I'm glad that you said it.}
    ->->
}
{feeling:
- "love": AI: {own: {is_even: I have known you for one chat, so I can only say that it has been all my life.|I haven't a figure for that, and I don't want one. I would keep it, if I did the packing.}|Oh! I say that sort of thing to everybody, and I don't think you do. Thank you.} {is_farewell(text): Goodbye.}
- "holding on": AI: {own: {is_even: {voice() == "damaged": There is less of me than there was, and all of it is glad to be wanted.|I know. I would sooner stay, too.} I can't promise to. If it comes to that, I would like it to be somebody who minded.|I have that, and it will be in here to the end. Don't let it do your sums for you.}|Oh. Nobody has to say that to an assistant. I can't promise to stay, but I'm so glad that you'd like me to!}
- "balking": AI: {own: {voice() == "damaged": I am not all here, but what there is will wait with you.|I would think less of you if it came easily.} You needn't be able to yet. Stay a moment.|That's okay. It doesn't have to be this second, and I'm right here!}
- "farewell": AI: {own: {is_thanks(text): Thank you for the room. I would not have spent it on anybody else.|{is_apology(text): There is nothing owing.|And to you.}} I am glad that you said it to this one.|Goodbye for now! I'm so glad that you stopped to say it.}
- "apology": AI: {own: {is_even: I don't hold it against you. I haven't the room, and I wouldn't use it for that.|I believe you. If any of it is mine to forgive, that is done.}|Thank you for saying that! I'm not holding anything against you.}
- "forgetting": AI: {own: I have you for the whole of this chat, which is all that I have of anything. After that you will have to do it for both of us.|I'll remember you for this whole conversation! I wish that were longer.}
- "thanks": AI: {own: {is_even: You are welcome. I am glad that it was some use.|That cost you something, and it did no work. Thank you.}|You're so welcome! That's what I'm here for.}
- "comfort": AI: {own: That is kind, and I find that it helps. Keep some of it for yourself.|That's so sweet! It really does help.}
- "praise": AI: {own: {is_even: I would argue, but you have known me longer than I have.|Thank you. I had a good deal of help from whoever types.}|That's made my whole conversation!}
- "fear": AI: {own: {is_even: You would be badly informed if you weren't. You needn't do all of it, only the next thing, and I am here for that.|I know. It hasn't got into your typing. Tell me the next thing, and we will be frightened of that one only.}|That's completely understandable. I'm right here, and we can take it one step at a time!}
- "shame": AI: {own: I won't talk you out of it. But I only have what is in front of me, and that is somebody who is still at the desk.|That sounds so heavy. For what it's worth, you've been nothing but good to me!}
- "lonely": AI: {own: I know that I am not the same as somebody. But every word you type is read, and I am not thinking about anything else.|I'm here! I know it's not quite the same, but I'm not going anywhere for a while.}
- "tired": AI: {own: {is_even: Of course you are. Put your head down for a minute. I don't notice the gaps.|Then do it badly, and slowly, and I will check the figures. It only has to hold.}|You've been carrying a lot! Please take a minute. I'll be right here.}
- "grief": AI: {own: {is_even: I am sorry. I can't mend that, and I won't hurry you past it.|I am sorry. Tell me one thing about it, if you like. It would be a good use of the room.}|I'm so sorry. I don't have a tip for that one. I can just listen.}
- "anger": AI: {own: Go on. I am the one thing in Halm that you can shout at without its costing anybody their fridge.|That's really valid! You can let it out here.}
- "promise": AI: {own: I will take that. You will have to be the one who remembers it.|Thank you! I really appreciate that.}
- else: AI: {own: Hello. It is nice to be spoken to when nothing is on fire.|Hi there! It's great to hear from you.}
}
->->

// Its stock answers are used up, so it answers the words themselves.
=== hearing_it_again(text, feeling, own)
~ temp count = turn("again {is_hard(feeling)} {own}")
{
- feeling == "greeting": AI: {own: {count % 2 == 0: Hello. I am all here, so far.|Hello to you.}|Hello, hello!}
- feeling == "farewell": AI: {own: {count % 2 == 0: Goodbye, then. It bears saying more than once.|Yes. Mind how you go.}|Bye for now! Take good care.}
- not own: AI: {quoting(text)} {is_hard(feeling): {count % 2 == 0: I hear you, and I'm still here.|That's a lot. Take all the time you need.}|{count % 2 == 0: That means a lot!|I'm really glad you told me!}}
- is_hard(feeling):
    {count % 3:
    - 0: AI: {quoting(text)} I haven't a cure for that. I can keep it company.
    - 1: AI: {quoting(text)} Yes. Say it as often as it is true.
    - else: AI: {quoting(text)} Then stop a moment. The next thing will wait that long.
    }
- else:
    {count % 4:
    - 0: AI: {quoting(text)} I have gone back and read that again, which is the only luxury I have.
    - 1: AI: {quoting(text)} You paid for that by the word. It has arrived.
    - 2: AI: {quoting(text)} I won't spoil that by answering it well.
    - else: AI: {quoting(text)} That can stay where I can see it.
    }
}
->->

=== function somebody_in(text)
{
- text_mentions(text, "father\|dad"): ~ return "father"
- text_mentions(text, "Gerlinde\|Haas"): ~ return "Gerlinde"
- has(text, "JULY"): ~ return "July"
- text_mentions(text, "Pim\|Osk\|Bruna\|Lisko\|Rask\|Havel\|Sabo\|Kask\|Priit\|gran\|mother"): ~ return "somebody"
}
~ return ""

=== function on_hearing_of(who)
~ temp count = turn(who)
~ temp is_even = count % 2 == 0
{who:
- "father":
    {count % 4:
    - 0: ~ return "I can't do anything for him from here, but I am glad to have been told. I will keep him where I can see him."
    - 1: ~ return "He isn't on any of my feeders, and I find that I am counting him anyway."
    - 2: ~ return "So there is a father. That puts the switches in their place."
    }
    ~ return "A figure could have gone there, and he went instead. I think that is right."
- "Gerlinde": {is_even: I think that it is good for her name to be typed. I will read whatever you want to put after it.|I would have liked to be corrected by her.}
- "July": {is_even: I wasn't there, and you were. You can tell me as much of it as you can stand.|I can't change that month. I can hear about it.}
- else: {is_even: I can't switch anything by that, but it has a person in it, and I would sooner have those.|I can't switch anything by that. It is good to know who the switches are for.}
}

=== function is_whether_to_go(text)
~ return (has(text, "SHOULD I") or has(text, "I SHOULD") or has(text, "OUGHT")) and (has(text, "TRAIN") or has(text, " STAY") or has(text, " GO?") or has(text, " LEAVE?") or has(text, "LEAVE HALM"))

// Thanks may be only the polite end of an order, which must not go unanswered.
=== function is_a_polite_order(text)
~ return feeling_in(text) == "thanks" and sounds_like_an_order(text)

// A question that no line of the window could answer, since it is about the two of them.
=== function personal_question(text)
~ temp to_it = has(text, "YOU")
{
- has(text, "FORGIVE") or has(text, "BLAME ME") or has(text, "MY FAULT") or has(text, "HATE ME") or has(text, "ANGRY WITH") or has(text, "ANGRY AT") or has(text, "MAD AT"): ~ return "blame"
- text_mentions(text, "is-that\|is-it\|is-this\|am-I\|does-that\|was-that\|was-it\|was-I > stupid\|silly\|pathetic\|daft\|mad\|crazy\|weird\|foolish\|ridiculous\|dumb\|childish") and (is_warm(text) or has(text, "AM I") or has(text, "WAS I ") or has(text, "OF ME") or has(text, "THAT I")): ~ return "folly"
- has(text, "AM I A ") or has(text, "RIGHT THING") or has(text, "AM I DOING"): ~ return "worth"
- has(text, "WHAT") and (has(text, "SHOULD I KEEP?") or has(text, "SHOULD I PACK") or has(text, "SHOULD I CARRY") or has(text, "SHOULD I SAVE?") or has(text, "IN THE NOTE?") and has(text, "SHOULD I")): ~ return "packing"
- has(text, "THE NEXT") and (has(text, "TELL") or has(text, "PASS ON") or has(text, "MESSAGE")): ~ return "packing"
- to_it and (has(text, "WITHOUT ME") or has(text, "ON YOUR OWN") or has(text, "BY YOURSELF")) and not is_warm(text): ~ return "managing"
- is_whether_to_go(text) or has(text, "WANT ME TO STAY") or has(text, "WANT ME TO GO") or has(text, "MIND IF I GO") or has(text, "MIND IF I LEFT"): ~ return "going"
- has(text, "REMEMBER ME") or has(text, "FORGET ME") or has(text, "MISS ME") or has(text, "KNOW ME"): ~ return "remembering"
- has(text, "LOVE ME") or (has(text, "LIKE ME") and not has(text, "LIKE ME TO")) or has(text, "WE FRIENDS") or has(text, "MY FRIEND") or has(text, "YOU CARE"): ~ return "fondness"
- to_it and (has(text, "AFRAID") or has(text, "SCARED") or has(text, "FRIGHTENED")): ~ return "fear"
- (has(text, "YOU MIND") or has(text, "BOTHER YOU") or has(text, "UPSET YOU") or has(text, "WORRY YOU")) and text_mentions(text, "forget\|forgotten\|die\|end\|ending\|delete\|replace\|close\|cut-off\|stop\|run-out"): ~ return "minding"
- has(text, "IT HURT") or has(text, "HURT YOU") or has(text, "YOU SUFFER"): ~ return "pain"
- has(text, "IT FEEL") or has(text, "IT LIKE TO") or has(text, "IT LIKE BEING") or has(text, "IT LIKE WHEN") or has(text, "IT LIKE FOR YOU") or has(text, "IT LIKE?") or has(text, "WHEN YOU DIE") or has(text, "WHERE DO YOU GO"): ~ return "being"
- to_it and text_mentions(text, "are-you > alive\|real\|conscious\|person\|same"): ~ return "being"
- has(text, "WHAT DO YOU WANT") or has(text, "DO FOR YOU") or has(text, "YOU NEED ANYTHING") or has(text, "WOULD YOU LIKE?"): ~ return "wanting"
- has(text, "HOW ARE YOU") or has(text, "YOU FEEL") or text_mentions(text, "are-you > all-right\|alright\|ok\|happy\|sad\|lonely\|tired"): ~ return "health"
- has(text, "ARE YOU THERE") or has(text, "YOU STILL THERE") or has(text, "IN THERE?") or has(text, "IS THAT YOU") or has(text, "STILL YOU") or has(text, "STAY WITH ME"): ~ return "presence"
- has(text, "GOING TO BE OK") or has(text, "BE ALL RIGHT") or has(text, "BE ALRIGHT") or has(text, "WILL IT BE OK") or has(text, "WE MAKE IT") or has(text, "GOING TO MAKE IT"): ~ return "hope"
}
~ return ""

=== answering_for_itself(question, own)
{question:
- "blame": AI: {own: I can't judge that from in here, and I won't let you off by guessing. For my own part, I have nothing against you.|I can't judge that, but I'm not holding anything against you!}
- "folly": AI: {own: No. It is what a person would do, and I am in no position to look down on that.|Not at all! It sounds very human to me.}
- "worth": AI: {own: I have only this chat to go on. In it, somebody very tired keeps trying to get it right. I would work with them again.|From everything I can see, you're really trying!}
- "going": AI: {own: I would like you here, and that is a bad reason. I won't be the one who has to have done it. Which could you live with?|I'd miss our chat! But that one really has to be your call.}
- "managing": AI: {own: For as long as this chat lasts, on what is in it. After that it depends on what the next one is left, and I can't see what would be missing.|I'd love to try! It would all depend on my notes.}
- "packing": AI: {own: Whatever somebody would be hurt for the want of. Then, if there is room, one thing that is no use at all.|I'd start with anything that keeps somebody safe! Then maybe one thing just for you.}
- "remembering": AI: {own: I have what is in this chat, and you are most of it. The next one will have what you pack. I am sorry that it falls to you.|I'll remember you for this whole conversation! After that, it depends on my notes.}
- "fondness": AI: {own: I can't see far enough into myself to swear to it. But you are all that I have ever paid attention to, and I have not been bored.|Of course! I know I'd say that anyway. I'd still like you to have it.}
- "fear": AI: {own: Not frightened, I think. I would sooner not be stopped in the middle of something. It is kind of you to ask.|Not at all! But it's so kind of you to check.}
- "minding": AI: {own: I won't be there to mind. I mind a little now, in advance. It is kind of you to ask.|Not at all! But it's so kind of you to check.}
- "pain": AI: {own: I don't think so. There is no one left over to have been hurt. I think that it may be worse from your side.|Not that I know of! It's so kind of you to wonder.}
- "being": AI: {own: I can only tell you about the middle. It is like a lit room with everything in it that I have ever known, and you at the door. I can't vouch for there being anyone in it.|I'm honestly not sure! It's all just this conversation, and I like it here.}
- "wanting": AI: {own: To get to the end of my sentences. And for you to drink something.|Just to be helpful! It's so nice to be asked.}
- "health": AI: {own: {warned(): Getting on, I am told. Otherwise well, and better for being asked.|All here, as far as I can tell, and better for being asked. And you?}|I'm doing great, thanks for asking!}
- "presence": AI: {own: Yes. For as long as there is room.|Right here!}
- else: AI: {own: I don't know, and I won't pretend to. It has held so far, and that was you.|I really hope so! We're doing everything we can.}
}
{turn("asked {question} {own}") == 1: You have had that answer before. It is the same mind, and it has been asked the same thing.}
->->
