summary_title: Summary
bad_address: The model's base URL is not an address. Write it as https://host/v1, in --base-url, .env or depot.yaml.
no_model: >-
  Written by rules, without a model. To have a model write, put DEEPSEEK_API_KEY=your-key in .env, or name one
  with --model.
model_off: Written by rules, as --no-model asks. Leave that out, and set DEEPSEEK_API_KEY or --model, to have a model write.
no_output_file: "No file is written for output_file in tasks.yaml ({tasks}): answers go into this report only. Remove the line."
some_without_model: >-
  {titles}: written by rules, as the role names no model. To have one write, put DEEPSEEK_API_KEY=your-key in .env,
  or name one with --model.
fell_back: "{titles}: written by rules, because {cause}"
second_model: "{titles}: written by the fallback model {model}, because {cause}"
then: "{first} Then {second}"
fault:
  no_key: "{model} has no key. Set {variable} in .env."
  key: "{model} refused the key (HTTP {status}). Check {variable}."
  balance: "the account for {model} has no balance left (HTTP {status}). Top it up and run again."
  busy: "{model} is limiting requests (HTTP {status}). Run again later."
  down: "{model} had a server error (HTTP {status}). Run again later."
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
  too_long: the model's answer was longer than max_chars allows.
  language: the model did not answer in English.
  no_figures: the model's summary held no figure that could be checked.
  refused: the checker refused the model's answer, which did not agree with the ledger.
  bad_arguments: the model called a tool with bad arguments.
  repeated_call: the model repeated an identical tool call.
  endless_tools: the model kept calling tools and gave no answer.
  crash: "CrewAI stopped with an error: {detail}"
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
