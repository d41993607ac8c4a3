# The pack behind `lastwords live`. Its system text, budget and carry are that command's defaults.
title: Live
system: You are a programmer's assistant. Answer in one or two sentences. If you have not been told something, say so.
episodes:
  - file: live.ink
    title: A real model
    budget: 500
    carry: 60
    repeats: 0
    assist: false
    events: {death: dying, wake: waking}
