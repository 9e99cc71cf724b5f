id: budget
title: How context works and what it costs
section: Understand it
order: 50
lede: Everything the agent knows about your task shares one context window. Tool output usually fills it, not what you type.
passages:
  - id: calculator
    title: When will it compact?
    calculator:
      text: Automatic compaction starts about 33,000 tokens before the end of the window. That is 167K of 200K, 367K of 400K and 967K of 1M.
      label: observed
      sources: [unofficial-reference, model-config]
      reserve: 33000
      thrash_turns: 3
      examples:
        - {id: focused, title: A focused task, window: 200000, start: 20000, chat: 1500, files: 4000, output: 1500, summary: 10000}
        - {id: exploring, title: Heavy reading, window: 200000, start: 20000, chat: 1500, files: 14000, output: 6000, summary: 10000}
        - {id: crowded, title: A crowded start, window: 200000, start: 110000, chat: 1500, files: 14000, output: 6000, summary: 10000}
        - {id: medium, title: A 400K window, window: 400000, start: 20000, chat: 1500, files: 14000, output: 6000, summary: 10000}
        - {id: large, title: A 1M window, window: 1000000, start: 20000, chat: 1500, files: 14000, output: 6000, summary: 10000}

  - id: window
    title: What is in the window
    text:
      - A token is a short piece of text, often part of a word. The window holds a fixed number of them, and all of it goes with every request.
    claims:
      - text: "A request has three layers: the system prompt and tool definitions, then instruction files and auto memory, then the conversation."
        label: documented
        sources: [prompt-caching]
      - text: The conversation includes file contents and command output, even where the screen shows only one line.
        label: documented
        sources: [context-window]
      - text: A model's window is 200K or 1M tokens. The model, your plan, your provider and your settings decide which.
        label: documented
        sources: [model-config]
      - text: Since December 2026, Claude Code uses 400K of a 1M window by default. We saw the same on 2.1.358 with an API key, where Opus 5.6 and Sonnet 5.6 showed 400K and compaction came between 360K and 369K. Run `/context` to see yours, or `/autocompact 1m` to use the whole window.
        label: observed
        sources: [note-on-400k]

  - id: start
    title: What it costs to start
    text:
      - This loads before you type, and is still there after each compaction. If it is a large part of your window, [prune it](/causes/long-instructions/).
    figures:
      text: These are Anthropic's examples, not measurements. They leave out the built-in tool definitions.
      label: documented
      sources: [context-window]
      tokens:
        System prompt: 4200
        Project CLAUDE.md: 1800
        Auto memory: 680
        Skill descriptions: 450
        Personal CLAUDE.md: 320
        Environment details: 280
        MCP tool names: 120
    claims:
      - text: An empty project on 2.1.305 used 12,524 tokens, and 16,277 after one trivial turn. Loaded tools were 7,897 of that.
        label: observed
        sources: [unofficial-reference]
      - text: A CLAUDE.md of 60 lines cost 1,327 tokens. Turning off on-demand loading of tool definitions added 15,327 in one test.
        label: observed
        sources: [unofficial-reference]

  - id: actions
    title: What each action costs
    text:
      - In this example, one file costs as much as fifty prompts. A [subagent](/prompts/#delegate-step) reads in its own window, and only its report enters yours.
    figures:
      text: These are Anthropic's examples, from one small bug fix. Your files and logs may be many times larger.
      label: documented
      sources: [context-window]
      tokens:
        Reading a source file: 2400
        A test run: 1200
        A search: 600
        A subagent's report: 420
        An edit: 400
        Your prompt: 45

  - id: hungriest
    title: The hungriest sources
    text:
      - Single results are capped, but they add up. [Send long output to a file](/prompts/#quiet-output), or [filter it in a hook](/templates/#output-filter).
    claims:
      - text: "**MCP results** warn above 10,000 tokens, and are capped at 25,000."
        label: documented
        sources: [env-vars]
      - text: "**Shell output** stays inline up to about 30,000 characters. A failing command is cut to about 10,000, from its start and end."
        label: documented
        sources: [tools-reference]
      - text: "**A large file** comes back one page at a time, marked as a partial view."
        label: documented
        sources: [tools-reference]

  - id: thinking
    title: The cost of thinking
    text:
      - Lower the effort for simple work with `/effort`.
    claims:
      - text: Thinking is on by default and billed as output. Its budget can be tens of thousands of tokens a request.
        label: documented
        sources: [costs]
      - text: What the agent writes in a turn counts towards the window, thinking included.
        label: documented
        sources: [api-context-windows]

  - id: stages
    title: The two stages of compaction
    text:
      - The agent can lose a file's contents before you see any notice. Have it [write findings down](/prompts/#update-work-file) as it goes.
    claims:
      - text: Near the limit, old tool output is cleared first. If that is not enough, the conversation is summarised.
        label: documented
        sources: [how-it-works]
      - text: A terminal session of 200K tokens or more is also compacted after about 54 idle minutes.
        label: documented
        sources: [release-2-1-299]
        since: 2.1.299

  - id: summaries
    title: What a summary keeps and loses
    text:
      - A summary keeps the gist. No single detail is guaranteed. The [survival table](/survival/) shows what comes back from disk.
    claims:
      - text: It aims to keep your requests, key concepts, the files involved, errors and their fixes, open tasks and the current work.
        label: documented
        sources: [context-window]
      - text: Full tool output and reasoning are gone. Detailed instructions from early in the conversation may be lost.
        label: documented
        sources: [context-window, how-it-works]
      - text: A focus after `/compact`, or a section in CLAUDE.md, steers what it keeps.
        label: documented
        sources: [how-it-works]

  - id: summarising-model
    title: Does the summarising model matter?
    text:
      - Perhaps. We found no test that changed the model and nothing else. A focus and a plan file help whichever model you use.
    claims:
      - text: The summary is a separate request over the same history. It takes your session's thinking setting.
        label: documented
        sources: [prompt-caching, context-window]
        since: 2.1.198

  - id: thrashing
    title: Thrashing
    text:
      - If what loads at start, the summary and one more large read nearly fill the window, compacting frees too little. Choose **A crowded start** in the [calculator](/budget/#calculator) to see it.
    claims:
      - text: When the window refills straight after compaction three times in a row, Claude Code stops with [an error](/messages/#thrashing).
        label: documented
        sources: [troubleshooting, changelog]
        since: 2.1.89

  - id: status-line
    title: Watch it in the status line
    text:
      - The [status line template](/templates/#status-line) keeps the figure on screen.
    claims:
      - text: The docs say that its percentage is of the model's full window. On 2.1.358 we saw it measured against the 400K default instead. Either way, compaction comes before 100%.
        label: documented
        sources: [status-line, env-vars]

  - id: bigger-window
    title: Why a bigger window is no cure
    text:
      - It puts compaction off, and the work can get worse long before that. See [what the research shows](/limits/#research).
    claims:
      - text: Recall and accuracy fall as the number of tokens rises.
        label: documented
        sources: [api-context-windows]
