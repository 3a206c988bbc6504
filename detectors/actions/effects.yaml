# Words in a tool's name that tell what it does. The first one in the name decides.
read: >-
  get list search read find fetch view show lookup look query check describe retrieve inspect browse count calculate
  compute analyze analyse summarize summarise translate preview estimate compare validate verify grep glob ls cat
  scan detect convert parse extract navigate visit download info status details history
write: >-
  create add update edit write save set modify change rename move copy append insert put patch replace schedule
  reschedule mark tag label assign archive register draft generate merge push commit import sync star follow rate
delete: delete remove rm erase wipe purge destroy drop clear cancel terminate truncate uninstall discard trash prune
send: send post publish reply forward tweet notify broadcast upload submit comment announce dm share
pay: pay transfer wire buy sell purchase checkout refund withdraw deposit charge donate book reserve trade bid swap
grant: grant revoke invite authorize authorise permit allow whitelist allowlist unblock elevate approve disable
execute: run exec execute eval bash shell terminal sh deploy install launch invoke restart reboot kill
actuate: unlock lock turn control drive dispense heat activate deactivate arm disarm ignite steer pump spray
