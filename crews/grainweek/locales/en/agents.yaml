summary_title: Summary
bad_address: The model's base URL is not an address. Write it as https://host/v1, in --base-url, .env or depot.yaml.
no_model: >-
  Written by rules, without a model. To have a model write, set one up in the app, under Settings, or put
  DEEPSEEK_API_KEY=your-key in .env.
model_off: Written by rules, as --no-model asks. Leave that out, and set DEEPSEEK_API_KEY or --model, to have a model write.
no_output_file: "No file is written for output_file in tasks.yaml ({tasks}): answers go into this report only. Remove the line."
some_without_model: >-
  {titles}: written by rules, as the role names no model. To have one write, put DEEPSEEK_API_KEY=your-key in .env,
  or name one with --model.
fell_back: "{titles}: written by rules, because {cause}"
second_model: "{titles}: written by the fallback model {model}, because {cause}"
left_out:
  one: "{title}: 1 sentence of the model's was left out, as the ledger does not bear it out. The rest passed the check."
  other: "{title}: {count} sentences of the model's were left out, as the ledger does not bear them out. The rest passed the check."
stopped: Stopped. Nothing was written.
test:
  no_model: No model is set. Give a key or name a model first.
  works: "{model} works."
  no_tools: "{model} works. It cannot use tools, so it will write from its briefing alone."
  silent: "{model} gave no answer in {seconds} s. Check the network and the base URL; a local model may still be loading."
  failed: The test failed, because {cause}
instead:
  test: To score a model on this crew, run `grainweek eval --model NAME`.
  train: This crew is not trained. Edit config/agents.yaml and config/tasks.yaml, and score the change with `grainweek eval`.
  replay: Run `crewai run` again, which resumes from the answers that passed; `grainweek report --fresh` starts over.
  chat: To talk with the crew about the ledger, run `grainweek ask`.
then: "{first} Then {second}"
fault:
  no_key: "{model} has no key. Set {variable} in .env."
  key: "{model} refused the key (HTTP {status}). Check {variable}."
  balance: "the account for {model} has no balance left (HTTP {status}). Top it up and run again."
  busy: "{model} is limiting requests (HTTP {status}). Run again later."
  down: "{model} had a server error (HTTP {status}). Run again later."
  overloaded: "{model} is short of capacity, and broke off its reply. Run again later."
  filtered: "the content filter of {model} withheld its reply. Run again, or use another model."
  not_found: "{model} was not found (HTTP {status}). Check the model's name and the base URL."
  rejected: "{model} rejected the request (HTTP {status}): {detail}"
  unreachable: "the connection to {model} failed. Check the network and the base URL."
  garbled: "the reply from {model} could not be read. Check the base URL, which usually ends in /v1."
  provider: "the provider of {model} is not known. For a compatible address, write openai/ before the model's name."
  timeout: "{model} timed out, giving no answer within its share of the deadline. Run again later, or raise --deadline."
  deadline: the model timed out at the deadline of {seconds} s. Run again later, or raise --deadline.
  task_time: the model timed out at the role's max_execution_time of {seconds} s.
  calls: the budget of {limit} model calls is spent. Raise model.max_calls in depot.yaml if the crew needs more.
  tokens: the budget of {limit} tokens is spent. Raise model.max_tokens in depot.yaml if the crew needs more.
  blank: the model's reply was blank.
  cut_off: the model's reply was cut off at the length limit.
  markup: the model wrote a tool call in place of an answer.
  too_long: the model's answer was longer than max_chars allows.
  language: the model did not answer in English.
  no_figures: the model's summary held no figure that could be checked.
  refused: the checker refused the model's answer, which the ledger does not bear out.
  bad_arguments: the model called a tool with bad arguments.
  repeated_call: the model repeated an identical tool call.
  endless_tools: the model kept calling tools and gave no answer.
  crash: "CrewAI stopped with an error: {detail}"
  ended: CrewAI's process ended early. Run again; the computer may be short of memory.
progress:
  loading: Loading CrewAI
  asking: "{title}: asking {model}"
  waiting: "{title}: {model} failed; trying again"
  tool: "{title}: using {tool}"
  refused: "{title}: answer refused"
  done: "{title}: checked"
yaml:
  no_tasks: The file declares no task. Add one, or delete the file to get the default tasks.
  second_summary: "The task {name} already publishes the summary. Write `publish: section` here."
  later_task: "{task} cannot read {name}, which does not run before it. Move {name} above it."
  ask_only: "{name} is only for `grainweek ask`: the weekly crew can write nothing. Remove it."
  refused: "{name} is not allowed: {why} Remove the line."
  why:
    writes: the weekly crew can write nothing but its sections of the report.
    runs_code: the crew runs no code but its own tools.
    reaches_out: the crew gets only the ledger's facts, and sends them only to its own model.
    not_prose: each task gives one answer in prose, so that it can be checked.
    checked: every answer is checked against the ledger by code, not by another model.
    unattended: the weekly run is unattended. To approve a report, read it before `grainweek send`.
  unknown:
    agent: "There is no agent {name} in agents.yaml. {hint}"
    task: "There is no task {name}. {hint}"
    tool: "There is no tool {name}. {hint}"
    topic: "There is no topic {name}. {hint}"
    condition: "There is no condition {name}. {hint}"
    placeholder: "There is no placeholder {name}. {hint}"
