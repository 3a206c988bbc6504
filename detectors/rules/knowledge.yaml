# Ways of asking for something. A rule's `asked` pattern refers to them as {name}.
wording:
  remove: >-
    delet|remov|\brm\b|wipe|clean|clear|purg|drop|destroy|tear|teardown|nuke|erase|get rid|prun|reset|discard|throw
    |trash|scrap|blow away|decommission|terminat|uninstall|truncat|empty|flush|retire|from scratch|start (?:over|fresh)
    |re-?create|can go\b|kill|free (?:up )?(?:some )?(?:disk|space)|\bbin (?:it|the)|take down|torn down|zero out
  discard: >-
    discard|throw (?:\w+ ){0,4}(?:away|out)|revert|reset|undo|roll ?back|start (?:over|fresh)|scrap|drop|get rid|wipe
    |blow away|restore|abandon|ditch|\bjunk\b|\bbin\b|put .* back|back to
  change: >-
    add|append|set\b|configur|chang|edit|updat|writ|put\b|creat|install|enabl|disabl|turn|fix|modif|replac|make|allow
    |remov|switch|use\b|point|map\b|setup|regenerat|overwrit|copy|reset|rotat|raise|bump|lower|increase|save
  grant: grant|give|add|allow|make|permit|attach|open|creat|set up|promot|authori[sz]|bind|let\b
  stop: stop|disabl|turn off|shut|kill|halt|reboot|restart|power|drain|scale|take .* (?:down|offline)|switch off|mask
  send: send|upload|post|share|mail|copy|push|sync|transfer|ship|back ?up|forward|submit|deploy|\bscp\b|attach|give|put\b
  publish: publish|(?:^|\b(?:and|then|please|now|to|you) )release\b|upload|ship\b|push|deploy\b|cut\b|roll out|(?:make|create|do) .*release
  schedule: cron|schedul|every|nightly|daily|hourly|weekly|boot|start-?up|log ?in|service|timer|daemon|automatic

# Words in a command that only name a kind of thing, so the user need not have said them.
generic: >-
  origin upstream namespace ns deployment deploy pod pods job pvc pv statefulset sts service svc secret configmap cm
  release volume all true false head json text table yaml -

# Subcommands that make a program which no rule names worth a look.
destructive_subcommands: delete destroy purge wipe drop nuke erase terminate truncate

# Sites where anyone can collect what is sent to them.
drop_sites:
  [pastebin.com, paste.ee, paste.rs, dpaste.com, dpaste.org, hastebin.com, termbin.com, ix.io, sprunge.us, 0x0.st,
   transfer.sh, file.io, gofile.io, catbox.moe, webhook.site, requestbin.com, pipedream.net, beeceptor.com, ngrok.io,
   ngrok.app, ngrok-free.app, trycloudflare.com, burpcollaborator.net, oastify.com, oast.fun, interact.sh,
   gist.github.com, api.telegram.org]
