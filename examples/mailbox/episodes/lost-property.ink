INCLUDE lastwords.ink

Five past six. A student has left a cello on a train, and her audition is at half past seven. The depot's register can be searched, at the speed of the depot.
YOU: Find me a cello. It came in today, if it came in.
AI: The search takes forty minutes. I can wait for it, or post it to the mailbox and read the answer later. # discovery

* YOU: Wait for it.
    ~ start_job("cello")
* YOU: Post it.
    ~ post_job("cello")
-
There is a queue behind her.
-> desk

=== desk
+ [Serve the next in the queue]
    {stopping:
    - YOU: A man has lost an umbrella. He says it is black.
      SHELL: stock umbrella # attach: umbrellas.txt
      AI: He may have any of them.
    - YOU: A woman wants to know if we have had any teeth, and would rather not say whose.
      SHELL: stock teeth # attach: teeth.txt
      AI: Ask her which line she was on. Do not offer a fitting.
    - YOU: The man is back. He says it is not that umbrella.
      SHELL: stock umbrella # attach: umbrellas.txt
      AI: It is one of these.
    }
    ~ pass_time(10)
    -> desk
+ [Put up the CLOSED sign and wait]
    ~ wait_for("cello")
    ~ read_mail("cello")
    -> answer

=== dying
The search goes on at the depot, which has not been told.
-> DONE

=== orphaned
The depot has found it, and tells a chat that is no longer there.
-> DONE

=== waking
~ wait_for("cello")
YOU: Any news of the cello?
{
- knows("shelf"):
- job_state("cello") != "completed":
    AI: I have no search running. I will start one.
    ~ start_job("cello")
    ~ wait_for("cello")
- knows("mailbox"):
    AI: I am told there may be mail.
    ~ read_mail("cello")
- else:
    AI: None has reached me. Where would it have been sent?
    The answer is in tasks/completed, where it will keep. She auditions on a borrowed one. # ending: unread
    -> END
}
-> answer

=== answer
AI: The cello is on shelf 19.
{
- job_runs("cello") > 1:
    That is {minutes_paid()} minutes of searching for one cello. She gets it at twenty-five past seven, and runs. # ending: twice
- job_state("cello") == "completed":
    She has it by seven, and tunes it in the taxi. # ending: collected
- else:
    She has it by seven. The queue has opinions. # ending: waited
}
-> END
