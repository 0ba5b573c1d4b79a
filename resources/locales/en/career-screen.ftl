title-career = Career
career-overtaken = Another running copy has moved this Career on, so that step was dropped. This one now follows it.
career-standing = Bout { $bout } of { $bouts } · Lives: { $lives }
career-give-up = Give up this run
career-give-up-text = The run ends here. Its wins still count towards new boxes and keepsakes.
career-pick-box = Nine wins take you from the village hall to the auction house. Which box do you start with?
career-pick-rival = { $count ->
    [one] One stallholder stands between you and the door. Read the note, then press to fight.
   *[other] Who is next? The note tells you how each one fights.
}
career-bout-left = Your bout is waiting where you left it.
career-bout-due = This bout has yet to be won.
career-team-stars = ★ { $stars } in all. More stars mean more HP and damage.
career-dent-count = Dents: { $dents }
career-rummage = You've earned a rummage. Take one.
career-kind-scrapper = A new scrapper
career-kind-keepsake = A keepsake, for the rest of the run
career-kind-workbench = From the workbench
career-pick-leaver = Who makes room for it?
career-pick-upgraded = Who gets it? Each is shown as it would be.
career-won = Sold, to the winner! You've cleared the run.
career-lost = Packed up and sent home. Bouts won: { $wins } of { $bouts }.
career-opened = New in your next runs: { $names }.
career-new-run = Start a run. Clearing a tier opens the next, and the handicaps add up.
career-next-shelf = Wins until more boxes and keepsakes open: { $wins }
career-past = Past runs
career-daily = Daily run
career-play-code = Play this code
career-code-hint = A friend's code, such as 1C-7K3M9Q
leave-career = It is saved, and waits for you in the Career.
result-onward = Onward
career-shelved = The run { $code } is unfinished. Wins so far: { $wins }.
career-take-up = Go on with it
