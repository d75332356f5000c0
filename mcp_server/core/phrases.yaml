# Rules that any feature's sentences.yaml may use, as <name>.
rules:
  the: "(the|my|our|that|this)"
  a: "(a|an)"
  all: "(all [of] [the|my|our|these|those]|every|both [of] [the|my|our])"
  we: "(i|we)"
  me: "(me|us)"
  show: "(show|tell|give|read|list|open|display|check|see|view|get|hear|pull up|bring up|go (through|over)|recite|say) [out|back] [to] [<me>] [out|back]"
  cancel: "(cancel|delete|remove|clear|erase|get rid of|scrap|kill|drop|ditch|discard|disable|deactivate|abort)"
  undoing: "(<cancel>|cancelled|canceled|deleted|removed|cleared|erased|rid|eliminate|wipe|undo|gone|abolish|bin|trash|(do|take|throw) (away|out)|throw it away|can go|(turn|turned|switch|switched|shut|take|taken|come|call|called) [it|that|them] off|alarm[s] off|forget about)"
  except: "(except [for]|but [not|keep|leave]|apart from|other than|besides|and (keep|leave) [only|just])"
  now: "(now|right now|currently|at the moment|so far|already|still)"
