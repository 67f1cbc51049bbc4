gone: The file is no longer there. Reload the page to see what is.
same_name: Another of these files has the same name, so this one was not added. Rename one of them.
other_kind: This kind of file cannot be used here, and was not added. Save it as one of {kinds}; unpack a zip first.
bad_name: A file cannot be kept under this name here, so it was not added. Give it another, shorter one.
no_folder: grainweek was started on single files, so there is no folder to add to. Start it on a folder.
cannot_write: It cannot be written ({cause}). Close Excel, Word or WPS if one has it open, check that the disk has room, and try again.
busy: Another window is changing the depot's files. Try again in a moment.
already_undone: That has been undone already.
later_version: A later grainweek made that change. Upgrade grainweek to undo it.
not_one_line: A value has a line break or a hidden character in it. Copy it again.
set_outside: This is set for the whole computer, outside the depot's folder, and that would outrank what you save here. Ask whoever set it up to remove {names}.
answer_sheet: Answer
setup:
  no_model_name: Give the model's name, as its service writes it.
  no_key: This service needs a key. Copy it from the service's web site.
  key_again: The address has changed, so type the key again. A saved key is never sent to another address.
  password_again: Type the account's password. A saved one is never sent to another server.
  bad_server: Give the server's name alone, as in smtp.example.com, and the port as a number.
  last_task: The crew needs at least one role with a task.
