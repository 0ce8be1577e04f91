### English, which has every text. docs/languages.md says how to add a language.

## The language and the game's name

language-name = English
app-title = Glyph Arcade

## The menu

menu-title = GLYPH ARCADE
menu-continue = Continue
menu-today = Today's map
menu-today-done = ✓ Today's map
    .spoken = Today's map, done
menu-switch-theme = Switch to { $theme }
menu-no-record = No record yet
menu-quit = Quit
modes-speed = Speed
modes-speed-note = Slow, normal or fast
modes-in-progress = in progress
modes-best = Best { $score }
modes-wins = { $wins } on { $skill }
modes-start-here = ★ start here
    .spoken = start here
modes-streak = streak { $count }
modes-streak-done = ✓ streak { $count }
    .spoken = done today, streak { $count }
speed-slow = slow
speed-normal = normal
speed-fast = fast
loading-title = Making a map…

## Bombs

bombs-title = Bombs
bombs-pitch = Push every bomb onto a goal. A new map each time.
bombs-help-aim = Push every bomb onto a goal. You push one at a time, and can never pull.
bombs-help-rules = Every map can be solved. The score is bombs × 500 / steps, so plan a short route. Push no more than par for three stars.
bombs-player = You
bombs-box = Bomb
bombs-goal = Goal
bombs-placed = Placed
bombs-classic = Classic
bombs-classic-pitch = An open field of up to eight bombs
bombs-easy = Easy
bombs-easy-pitch = A small room, about ten pushes
bombs-medium = Medium
bombs-medium-pitch = Bombs get in each other's way
bombs-hard = Hard
bombs-hard-pitch = Four bombs or more, and little room
bombs-daily = Daily
bombs-daily-pitch = One map a day, the same for all

## Bamboo Poop

bamboo-title = Bamboo Poop
bamboo-pitch = Help a panda tidy up, one stage after another.
bamboo-help-aim = The panda is tidying up. Push every poop into a bin to clear the stage. Push no more than par for three stars.
bamboo-help-rules = You push one at a time, and can never pull. A poop in a corner is stuck: undo is free.
bamboo-player = Panda
bamboo-box = Poop
bamboo-goal = Bin
bamboo-placed = Tidied
bamboo-classic = Classic
bamboo-classic-pitch = One stage after another
bamboo-ending = The grove is clean!
bamboo-ending-story = The last lid closes. The panda washes its paws, sits down in the evening sun, and eats an enormous amount of bamboo. What could come of that? Thank you for playing.
ending-stages = Stages
ending-chapter = { $chapter } is done!
ending-collection = Every level is solved!
ending-collection-story = That was all { $count } of them. The panda takes a bow.
ending-go-on = Go on
bamboo-story-1 = The meadow is spotless, and the panda has found its feet. A path leads off between the bamboo.
bamboo-story-2 = The gravel is raked and the pond is clear. From somewhere ahead comes the smell of tea.
bamboo-story-3 = The mats are swept, and the kettle is on. Outside, the first lanterns are being lit.
bamboo-story-4 = The last stall shuts its hatch. Over the roofs, the moon is climbing the mountain.
bamboo-story-5 = Nothing is left on the summit but snow and starlight. Is anything still lying about down below?

## Snake

snake-title = Snake
snake-pitch = Eat, grow, and keep out of your own way.
snake-help-aim = Steer the snake to the food. Each bite adds a segment, and your score is your length.
snake-help-rules = A wall or your own body ends the round. Quick turns are remembered, three at most.
snake-player = You
snake-food = Food
snake-classic = Classic
snake-classic-pitch = A huge field, where food piles up
snake-arcade = Arcade
snake-arcade-pitch = A small field, one food at a time
snake-wrap = Wrap
snake-wrap-pitch = Leave by one edge, enter opposite
snake-maze = Maze
snake-maze-pitch = New obstacles in every round
snake-portal = Portal
snake-portal-pitch = Eat one, come out of the other
snake-daily = Daily
snake-daily-pitch = One maze a day, the same for all
snake-battle = Battle
snake-battle-pitch = Against rivals or friends
snake-quest = Quest
snake-quest-pitch = Thirty stages, each with an exit
quest-help-aim = Eat all of the stage's food to open its exit, and leave by it. The sooner you do, the more stars you get.
quest-help-rules = Walls, doors, stones, scarabs and snakes end the try, and so does a rival who gets out first. You lose only that try.
quest-exit = Exit
quest-teleporter = Teleporter
quest-key = Key
quest-door = Door
quest-gate = One-way gate
quest-hazard = Scarab
quest-stone = Food, in its turn
quest-runaway = Food that runs
quest-rival-food = The rival's food
quest-rival = Rival
quest-rival-won = The rival got out first.
quest-story-1 = The last apple is gone. Beyond the hedge, the sand is warm, and something in it is pacing to and fro.
quest-story-2 = The vault was full of fruit, and it is empty now. A cold draught comes up the stairs.
quest-story-3 = The ice has no more to hide.
quest-ending = The Quest is done!
quest-ending-story = The snake has eaten its way through an orchard, a temple and a palace. It curls up, and sleeps until spring.
battle-help-aim = Be the last snake alive, and win three rounds. Head to head the longer snake survives, and equals both die.
battle-help-rules = A dead snake turns into food. After a minute the walls close in.
battle-length = { $count }
    .spoken = length { $count },
battle-wins = { $marks }
    .spoken = rounds won: { $count }
battle-your-round = Your round!
battle-round-won = { $name } takes the round
rival-1 = Adder
rival-2 = Cobra
rival-3 = Viper
rival-4 = Mamba

## Dodge

dodge-title = Dodge
dodge-pitch = Walls close in from four sides. Find the gap.
dodge-help-aim = You stand on one side of the box. Right moves you clockwise, and Left moves you back.
dodge-help-rules = Be elsewhere when a wall arrives. There is always a way out. Your score is your time.
dodge-player = You
dodge-wall = Wall
dodge-classic = Classic
dodge-classic-pitch = Lone walls, down four long lanes
dodge-rush = Rush
dodge-rush-pitch = Rings with gaps, on the beat
dodge-daily = Daily
dodge-daily-pitch = One Rush a day, the same for all
dodge-duel = Duel
dodge-duel-pitch = Friends round one box
dodge-tour = Tour
dodge-tour-pitch = Six stages, each with a twist
tour-help-rules = Last 60 seconds to clear a stage, and go on for more stars and a record. There is always a way out.
tour-goal = Goal
tour-ending = The Tour is done!
tour-ending-story = A minute in each, from first light to the eclipse. The walls would like a rematch.
practice-title = Practice
practice-note = Start from any rank that you have reached in this stage. Practice sets no record.
practice-stop = Play for a record
duel-help-rules = Everybody has the same walls, and nobody is in another's way. The last one alive wins.
rank-dot = Dot
rank-dash = Dash
rank-slash = Slash
rank-hash = Hash
rank-star = Star
rank-glyph = Glyph

## Contests, and joining one

seat-you = You
seat-1 = Player 1
seat-2 = Player 2
seat-3 = Player 3
seat-4 = Player 4
seat-alive = ♥
    .spoken = alive
seat-out = ×
    .spoken = out,
skill-easy = easy
skill-normal = normal
skill-hard = hard
contest-won = { $name } wins!
contest-draw = A draw
contest-series = Series
join-advice = To join, press a key of your own set ({ $letters }, the arrows, IJKL or the number pad) or a button on your gamepad. Then your keys choose below.
join-advice-touch = Two can play on this screen, each on a half.
join-any-keys = any keys
join-free = Free
join-press = press to join
join-start = Start
join-rivals = Rivals
join-fingers = On this screen
join-unseat = Unseat the last
join-too-few = This takes two players or more.
controller-letters = letters
controller-number-pad = numpad
    .spoken = number pad
controller-pad = gamepad
controller-screen = touch
controller-none = unplugged
half-swipe = { $name }: swipe here
half-tap = ↺ { $name } ↻
half-anticlockwise = ↺
half-clockwise = ↻
half-leap = ⇅

## Coins, the example game for developers

coins-title = Coins
coins-pitch = Collect coins against the clock.
coins-help-aim = Walk to each coin before the clock runs out. Each edge leads to the opposite one.
coins-player = You
coins-coin = Coin
coins-classic = Classic
coins-classic-pitch = Twenty ticks of the clock
coins-pair = Pair
coins-pair-pitch = Two at one keyboard, with one purse

## The figures in the panel

field-beat = Beat
field-best = Best
field-bombs = Bombs
field-clock = Clock
field-hints = Hints
field-new-best = New best!
field-par = Par
field-pushes = Pushes
field-rank = Rank
field-replay = Replay
field-score = Score
field-seed = Seed
field-solution = Solution
field-stage = Stage
field-stars = Stars
field-steps = Steps
field-time = Time
field-to-go = To go
field-alive = Alive
field-ghost = Ghost
field-length = Length
field-round = Round
field-skill = Skill
field-walls = Walls in
field-winner = Winner
field-wins = Wins
par-unknown = unknown
solution-shown = shown
score-points = { $score } pts
    .spoken = { $score } points
score-seconds = { $score } s
    .spoken = { $score } seconds
score-stars = { $marks }
    .spoken = { $count ->
        [one] one star
       *[other] { $count } stars
    }
best-figures = { $stars } { $steps }/{ $pushes }
    .spoken = { $stars }, steps { $steps }, pushes { $pushes }
best-hinted = hint
best-counts = { $steps }/{ $pushes }
    .spoken = steps { $steps }, pushes { $pushes }
best-none = –
    .spoken = none
best-shown = shown
count-bombs = { $count ->
        [one] { $count } bomb
       *[other] { $count } bombs
    }
count-levels = { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
count-saves = { $count ->
        [one] { $count } save
       *[other] { $count } saves
    }
count-steps = { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
count-wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
count-stars-of = ★ { $count }/{ $all }
    .spoken = { $count } of { $all } stars

## What keys and buttons do. These have little room

do-again = Again
do-answer = Answer
do-back = Back
do-cancel = Cancel
do-change = Change
do-choose = Choose
do-confirm = Confirm
do-copy = Copy
do-earlier = Earlier
do-edit = Edit
do-farther = Farther
do-help = Help
do-hint = Hint
do-later = Later
do-leave = Leave
do-levels = Levels
do-menu = Menu
do-move = Move
do-nearer = Nearer
do-new-map = New map
do-new-round = New round
do-next = Next
do-open = Open
do-open-file = Open a file
do-pause = Pause
do-play = Play
do-previous = Previous
do-race = Race best
do-read = Read
do-read-board = Read the board
do-redo = Redo
do-rematch = Rematch
do-restart = Restart
do-retry = Retry
do-share = Share
do-sound = Sound
do-theme = Theme
do-undo = Undo
do-watch = Watch
do-zoom = Zoom
way-up-title = Up
way-right-title = Right
way-down-title = Down
way-left-title = Left

## The names of keys

key-arrows = ↑←↓→
    .spoken = arrow keys
key-arrows-digits = ↑←↓→ 0–9
    .spoken = arrow keys or digits
key-up-down = ↑↓
    .spoken = up and down arrows
key-tools = 1–7
    .spoken = digits 1 to 7
key-left-right = ←→
    .spoken = left and right arrows
key-ijkl = IJKL
key-left-up-right = ←↑→
    .spoken = left, up and right arrows
key-jl = JL
key-up = ↑
    .spoken = up arrow
key-right = →
    .spoken = right arrow
key-down = ↓
    .spoken = down arrow
key-left = ←
    .spoken = left arrow
key-enter = Enter
key-escape = Esc
    .spoken = Escape
key-home = Home
key-page-up = PgUp
    .spoken = Page Up
key-page-down = PgDn
    .spoken = Page Down
key-plus = +
    .spoken = plus
key-minus = -
    .spoken = minus

## How to do something. A `how-` text goes into a `$how`, and a gesture into a `$gesture`

how-key = Press { $key }
how-pad = Press { $key }
how-tap = Tap { $button }
gesture-any-direction = Press a direction
gesture-left-or-right = Press ← or →
    .spoken = Press left or right
gesture-own-keys = Press your left or right
gesture-confirm = Press Enter
gesture-swipe = Swipe
gesture-swipe-or-tap = Swipe or tap
gesture-tap-sides = Tap left or right
gesture-tap-thirds = Tap left, middle or right
gesture-to-move = { $gesture } to move
gesture-to-start = Ready? { $gesture } to start

## Help

help-general = Choose a game to play it. Help on a game's card, or in a round, explains that game.
help-mode = { $mode }. { $pitch }.
help-click = Click a cell to walk there, or drag a box to its place. A right click undoes.
help-tap = Tap a cell to walk there, or a box and then its place.
help-pinch = Two fingers zoom and pan.

## The pause menu, and what it leads to

pause-title = Paused
pause-resume = Resume
pause-solution = Play the solution
pause-route = Watch a quick way
pause-copy-board = Copy the board
pause-copy-moves = Copy the moves
saved-title = Saved
saved-which = Which position?
saved-this-position = This position
saved-other-position = Other position
saved-map = Map { $seed }
saved-fewest-steps = Fewest steps
saved-fewest-pushes = Fewest pushes
saved-given = From the file
saved-bookmark = Bookmark
levels-title = Levels { $first }–{ $last } of { $count }
    .spoken = Levels { $first } to { $last } of { $count }
levels-legend = Your best: stars, steps/pushes
levels-chapter = Chapter { $number } of { $count } · { $stars } · in all { $total }
levels-leap = +100
levels-file = File…
levels-broken = Broken, { $cause }
levels-found = Found: { $first }–{ $last } of { $count }
    .spoken = Found: { $first } to { $last } of { $count }
find-title = Find
find-by-title = By title
find-hide-solved = Hide solved
find-next-unsolved = Next unsolved
find-show-all = Show all
find-all-solved = No level here is left to solve.
find-no-match = No level has such a title.
typing-by-pad = Right adds a letter, Up and Down change it, and Left deletes it.

## The toolbox of a puzzle, and play in reverse

toolbox-title = Toolbox
toolbox-edit = Edit this level
toolbox-reverse = Play in reverse
toolbox-bookmark = Set a bookmark
toolbox-bookmarked = The bookmark is in the pause menu, under Saved.
toolbox-paste-moves = Paste moves
toolbox-export = Export with solutions
toolbox-left-out = { $count ->
        [one] One level is broken, or has too open a wall for a .sok file, and is left out.
       *[other] { $count } levels are broken, or have too open a wall for a .sok file, and are left out.
    }
toolbox-garbled-notes = Some letters of the notes are lost, because their file is not UTF-8.
toolbox-import = Import solutions
toolbox-import-advice = The solutions in a level file become yours, in every collection that has the same boards.
toolbox-paste-file = Paste its text
toolbox-import-busy = Wait for the import that is under way.
toolbox-importing = Importing solutions: { $percent }%
toolbox-imported = Levels with a solution imported: { $count } of { $all }.
toolbox-notes = About this collection
moves-no-level = Those are moves. Open their level first.
moves-kept = Those moves solve this level. Steps: { $steps }. Your best solutions are in the pause menu, under Saved.
moves-blocked = Those moves do not fit this level: step { $step } is blocked.
moves-no-solution = Those moves do not solve this level.
reverse-pull = Pull
reverse-walk = Walk
reverse-switch = Pull or walk
reverse-forwards = Forwards
reverse-pulls = Pulls: { $count }
reverse-tip-start = Step away to pull a box
reverse-tip = Meet your forward play
reverse-no-room = The goals leave no floor to stand on.
reverse-joined = Your two ways meet, and make a solution!
reverse-help-aim = Begin with the level solved, and pull the boxes back towards the start. Once you reach any position of your forward play, or that reaches one of these, the two are joined and played out.
reverse-help-moves = With Pull, a step away from a box takes it along. With Walk it stays. Until your first pull you jump over whatever is in the way, and a click or a tap takes you anywhere.

## The editor

editor-title = Editor
editor-paint = Paint
editor-tool = Tool
editor-try = Try
editor-fill = Fill this room
editor-difficulty = Fill as
editor-harden = Make it harder
editor-watch = Watch solution
editor-tidy = Tidy the walls
editor-rotate = Rotate
editor-mirror = Mirror
editor-width = Width
editor-height = Height
editor-paste = Paste a board
editor-copy = Copy the board
editor-name = Title
editor-author = Author
editor-unfinished = The level is not finished. { $lack }.
editor-no-solution-yet = The solver has no solution for this board.
editor-bad-side = A side is a whole number from { $least } to { $most }.
editor-help-drawing = Choose a tool, and drag over the board, or hold the key that paints while you move. A stroke that begins on what it would paint erases that instead. Fill uses the last brush. Your level is saved as you draw.
editor-help-selecting = Select a rectangle, and drag it to move it. With keys, press once at each corner, and then once to lift it and once to put it down. Two fingers or the right mouse button pan a large board.
editor-help-solver = The solver checks each change. From a red cell no box can reach a goal. Solution shows its pushes as arrows, and a small square on floor that it never uses. The menu can fill a room with a puzzle, or make one harder.
tool-wall = Wall
tool-floor = Floor
tool-box = Box
tool-goal = Goal
tool-player = Player
tool-fill = Fill
tool-select = Select
tool-tip-paint = Paint a piece twice to erase it
tool-tip-dead = Red: no way to a goal
tool-tip-solution = Squares: floor never used
tool-tip-fill = Fills with: { $brush }
tool-tip-select = Mark a rectangle
tool-tip-move = Take hold of it to move it
lack-player = It needs a player
lack-boxes = { $count ->
        [one] It needs a box
       *[other] It needs { $count } more boxes
    }
lack-goals = { $count ->
        [one] It needs a goal
       *[other] It needs { $count } more goals
    }
lack-walls = Its walls have a gap
verdict-checking = Checking…
verdict-solved = It begins solved
verdict-solvable = Solvable. Par { $par }
verdict-rated = Solvable. Par { $par }, rating { $rating }
verdict-unsolvable = It cannot be solved
verdict-unknown = No answer in the time given
furnish-no-room = There is no room to fill. Close its walls first.
furnish-too-small = The room is too small. This difficulty takes { $count } cells of floor.
furnish-too-large = The room is too large. The generator takes { $count } cells of floor at most.
furnish-no-puzzle = No puzzle was found for this room. Try again, or give it more open floor.
furnish-no-harder = No harder start was found for these goals.
own-title = My levels
own-new = New level
own-play = Play them all
own-export = Export as .sok
own-unfinished = unfinished
own-left-out = { $count ->
        [one] One level is not finished, and is left out.
       *[other] { $count } levels are not finished, and are left out.
    }
own-kept = It is among your levels, under Editor on the menu.
own-move-up = Move up
own-move-down = Move down
own-delete = Delete…
own-delete-question = Delete it for good?
own-delete-it = Delete it

## Settings

settings-title = Settings
settings-on = on
settings-off = off
settings-mixed = mixed
settings-music = Music
settings-effects = Effects
settings-reduced-motion = Reduced motion
settings-full-screen = Full screen
settings-language = Language
settings-text-size = Text size
settings-export = Export everything
settings-export-advice = This browser may delete your saves
settings-import = Import
theme-glyph = glyph
theme-pixel = pixel
theme-contrast = contrast
gallery-title = Gallery
gallery-advice = Drop a skin sheet here, or a picture named after one of these, and the game wears it.
gallery-worn = { $count ->
        [one] One picture of yours is worn over this theme.
       *[other] { $count } pictures of yours are worn over this theme.
    }
gallery-add = Add…
gallery-take-off = Take one off
keys-title = Keys
keys-reset = Reset all
keys-waiting = Press a key for { $command }
keys-advice = If another command has that key, the two swap. The arrows, Enter, Space, Esc, Home and Backspace keep their meanings.

## Results, records and replays

result-solved = Solved!
result-solved-with-hints = Solved with hints
result-shown = That is a solution
result-already-solved = Already solved
result-won = You win!
result-cleared = Cleared!
result-lost = Game Over
result-beaten = You beat it!
result-tie = A tie
result-not-beaten = Not beaten
result-ghost-beaten = You beat the ghost!
result-ghost-wins = The ghost wins
result-why-shown = Solve it yourself for stars and a record.
result-why-already-solved = This level begins solved, so it earns nothing.
result-why-unhinted = A win without hints counts as your best. Your { $stars } with hints is kept too.
result-why-no-par = More stars will follow if a par becomes known.
result-why-practice = Practice sets no record.
result-you = You
result-to-beat = To beat
result-record = Record
result-place = #{ $number }
    .spoken = number { $number }
result-streak = Streak
result-next-stage = Next stage
result-back-to-editor = Back to the editor
result-the-end = The end
result-chapter-end = Chapter done!
result-new-best = New best, by { $gap }!
result-equals-best = That equals your best.
result-short-of-best = { $gap } short of your best
records-title = Records
records-none = None yet. Finish a round, and it is kept here with its replay.
records-table = Table
records-table-number = { $number } of { $count }
records-streak = Daily streak
records-untitled = Untitled
preview-watch = Watch the replay
preview-play = Play the same round
preview-race = Play against its ghost
preview-go-on = Go on from here
preview-keep = Keep it
viewer-pause-or-play = Pause, play
viewer-step = Step
viewer-step-back = Step back
viewer-take-over = Take over
viewer-more = More
viewer-faster = Faster
viewer-slower = Slower
viewer-rewind = Rewind
shorten-pushes = Fewer pushes
shorten-steps = Fewer steps
shorten-working = Looking for a shorter solution: { $percent }%
shorten-gain = Steps: { $steps } (was { $old_steps }). Pushes: { $pushes } (was { $old_pushes }).
shorten-fewest-pushes = No solution has fewer pushes.
shorten-fewest-steps = No solution has fewer steps.
shorten-none-found = No shorter solution found.
viewer-paused = paused
viewer-ended = ended

## Opening files

library-choose = Choose a file…
library-paste = Paste levels or a link
library-forget-one = Forget one…
library-forget-which = Forget which?
library-none = None
library-forget-question = Forget it?
library-forget-advice = { $name } leaves this list until you open its file again. Its stars and positions stay.
library-keep = Keep it
library-forget = Forget it
chooser-known-files = Levels, replays, backups and pictures
chooser-all-files = All files
name-campaign = the game
name-journey = this mode
name-copy = The copy of { $name }
name-link = The link
name-pasted = Pasted
name-pasted-as = Pasted: { $title }
name-pasted-text = The pasted text
name-replay = The replay
name-shared = A shared level

## Notices

hint-thinking = Thinking…
hint-failed = The solver could not be loaded, or has broken down. Try again.
hint-not-found = No hint found in time. { $how } to think longer while you play.
hint-thinking-longer = Thinking longer: { $percent }%. { $how } to stop.
hint-stopped = Stopped thinking.
hint-found-at-last = The solver has found a way. { $how } for a hint.
hint-given-up = No hint found in two minutes.
hint-was-lost = The position that you asked about is lost, and no earlier one could be solved.
hint-known-earlier = { $offer } Step { $step } of yours can be solved.
hint-way-to-known = You have left the way that the solver found. { $how } to undo to step { $step }, which can be solved.
hint-out-of-memory = No hint found: the solver has run out of memory.
hint-unsolvable = This level has no solution.
hint-lost = This position is lost, and no earlier one could be solved.
hint-way-back = This position is lost. { $how } to undo to step { $step }, which can be solved.
notice-stuck = That one is stuck for good. { $how } to take it back.
notice-way-back = { $how } to go back to where you were.
notice-chapter = ★ New chapter: { $chapter } ★
    .spoken = New chapter: { $chapter }.
notice-new-best = A new best, { $score }. It is in the records.
notice-sound = Sound { $state }
notice-theme = Theme: { $theme }
notice-theme-missing = The theme { $theme } is missing. Each game wears its own until it is back.
notice-base-missing = The theme { $theme } builds on { $base }, which is missing. glyph fills its gaps instead.
notice-base-circle = The theme { $theme } builds on { $base }, which leads back to it. glyph fills the gaps instead.
notice-sprite-worn = { $name } is now worn in { $games }. The gallery, in Settings, takes it off.
notice-worn-unsaved = { $name } is worn in { $games } for now, but could not be saved.
notice-skin-worn = { $name } is now the skin of { $games }. The gallery, in Settings, takes it off.
notice-levels = { $count ->
        [one] One level.
       *[other] { $count } levels.
    } Choose among them under Levels, in the pause menu.
notice-other-position = This board has another position too. It is in the pause menu, under Saved.
notice-skipped = A level is skipped. { $cause }.
notice-forgotten = The levels that you last played are not saved. Open them again.
notice-no-map = No map could be made. Check the connection, and try again.
notice-no-ghost = There is no ghost to race: { $cause }.
notice-pad-unplugged = A gamepad is unplugged. The next gamepad or keys to move take its seat.
notice-longest-run = That round was as long as a recording can be. It counts as it stood.
notice-history-full = The undo history was full. It now holds only the way to this position.
notice-too-many-steps = That position has as many steps as can be saved, so the board starts again.
notice-copied = Copied.
notice-levels-in-file = The levels are in { $name }
notice-reloaded = The level file has changed, and is read again.
notice-not-reloaded = The level file has changed, and stays here as it was. { $cause }.
notice-cannot-share = This round cannot be shared: { $cause }.
notice-cannot-choose-file = The browser did not open its file dialog. Try again with a tap, a click or a key.
notice-cannot-paste = The browser keeps its clipboard shut. Try Ctrl+V.
notice-nothing-to-paste = The clipboard has no text to give.
notice-software-drawing = No graphics card was found, so the processor draws the game. It may be slow.
notice-new-build = A new version has arrived. Reload the page to play it.
notice-link-in-file = The clipboard cannot be used here. The link is in { $name }
notice-text-in-file = The clipboard cannot be used here. The text is in { $name }
notice-cannot-copy = The clipboard cannot be used here. Nor can { $name } be written: { $cause }.
notice-no-file-chosen = No file was chosen. You can also drop one here, or paste its text.
notice-not-watching = Changed assets will show only after a restart: { $cause }.
notice-faulty-link = This link is faulty: { $cause }.
notice-english = The game is in English, because { $cause }.
notice-no-font = Some letters show as boxes, because no font for them was found.
notice-no-font-for-language = The game is in English, because no font was found for the language `{ $code }`.

## What only a screen reader says. Rows and columns count from the top left

spoken-choice = { $number } of { $count }
spoken-stage = stage { $number } of { $count }
spoken-rank = New rank: { $rank }.
spoken-key = { $deed }: { $key }
spoken-place = row { $row }, column { $column }
spoken-stepped = Went { $way }, to { $place }.
spoken-pushed = { $piece } pushed { $way }, to { $place }.
spoken-placed = { $goal } filled, { $count } of { $all }.
spoken-pulled = { $piece } pulled { $way }. You are at { $place }.
spoken-cursor = { $things }, { $place }. Tool: { $tool }.
spoken-at-goal = { $goal } here.
spoken-blocked = Cannot go { $way }: { $things }.
spoken-undone = Undone. You are at { $place }.
spoken-redone = Redone. You are at { $place }.
spoken-restarted = Back at the start, at { $place }.
spoken-no-change = Nothing changed.
spoken-hint = Hint: the { $piece } at { $place } goes { $way }.
spoken-around = { $player }: { $place }. Next to you, { $sides }.
spoken-side = { $way }: { $thing }
spoken-row = Row { $row }: { $things }.
spoken-run = { $thing } times { $count }
spoken-more-rows = Ask again for the next rows.
spoken-on-goal = { $piece } on { $goal }
spoken-wall = wall
spoken-floor = floor
spoken-outside = outside
way-up = up
way-right = right
way-down = down
way-left = left

## The web page round the game. The page reads these itself, so each must be one plain line

page-loading = Loading…
page-starting = Starting…
page-download = Download
page-reload = Reload
page-done = Done
page-cancel = Cancel
page-controls = Controls
page-copy-link = The browser keeps its clipboard shut. Copy the link from here.
page-copy-text = The browser keeps its clipboard shut. Copy the text from here.
page-not-loaded = The game could not be loaded. { $cause }
page-download-failed = The download of { $name } failed ({ $cause }).
page-no-webgl = The games need WebGL2, which this browser lacks or has switched off.
page-no-graphics = The browser's graphics stopped working.
page-stopped = The game stopped: { $cause }

## Saves and backups

store-cannot-save = The game cannot save: { $cause }. You can play on, and old saves are safe.
store-cannot-read = The game cannot save, or read its saves: { $cause }. You can play on, and old saves are safe.
store-newer = Some saves come from a newer version of the game. They are left as they are.
store-set-aside = The save of { $thing } cannot be used, and is set aside: { $cause }.
store-left = The save of { $thing } cannot be used, and is left as it is: { $cause }.
store-blocked = this browser's storage is full or blocked
store-partly-unreadable = The browser keeps most of your saves shut for now. They are safe: reload to try again.
store-at-risk = This browser may delete your saves: Safari does after seven days without a visit. Keep a copy with Export everything, in Settings.
save-in-game = { $thing } in { $game }
save-settings = the settings
save-position = an unfinished board
save-place = the place to continue from
save-best = your best on one board
save-record = a record
save-day = a day of the daily streak
save-collection = a level file
save-target = a result to beat
save-win = a win against rivals
save-art = a dropped picture
save-bookmark = a bookmark
save-draft = a level of your own
save-unknown = something unknown
export-done = Wrote { $name }, with { $saves }
export-failed = { $name } cannot be written: { $cause }
export-incomplete = { $name } is an incomplete backup: { $cause }
backup-incomplete = This backup is incomplete: { $cause }.
backup-unreadable = some saves cannot be read: { $cause }
backup-too-large = the largest level files are left out, to keep it to { $limit } MiB
import-done = Imported { $saves }. Your own results and positions are kept too
import-partial = Imported { $count } of { $saves }. The first that is left out is { $fault }
import-unsaved = Not all of the backup could be saved here. Keep its file

## The causes of errors. They go into other texts, and so have no full stop

join-sentence = { $words }.
error-in = { $name }: { $cause }
error-on-line = line { $line }: { $cause }
request-unknown = there is no { $kind } `{ $name }`. Choose from: { $known }
request-game = game
request-mode = { $game } mode
request-speed = speed
request-theme = theme
request-language = language
request-no-speed = { $game } has no speed to choose
request-no-level = { $game } has no level to choose
request-skill = skill
request-no-rivals = it has no rivals, and no skill to choose
request-fixed-seats = the number of its players is always { $count }
request-seats = it takes { $least } to { $most } players, not { $count }
request-seats-with-rivals = it takes { $least } to { $most } players and rivals in all, not { $count }
ghost-other-game = it is a round of { $own }, and cannot be raced in { $game }
ghost-no-run = only a one-player round of an action game has a ghost
ghost-no-time = it has set no time to beat
ghost-other-rules = it was played by version { $own } of the rules, and this game has version { $rules }
link-no-game = it does not say which game
link-bad-number = the { $name } `{ $value }` is not a whole number in range
level-out-of-range = there is no level { $number }: { $name } has { $count }, counted from 1
level-broken-in = { $name }, { $cause }
file-unreadable = it cannot be read: { $cause }
file-not-downloaded = its download failed
file-too-large = it is larger than { $limit }
file-no-level = it holds no Sokoban level. A board is rows like `#@ $ .#` between walls of `#`
file-too-many-cells = its boards are too large together: the limit is { $limit } million cells
file-damaged-xml = the XML is damaged or cut short
file-old-encoding = { $name } shows { $mark } in a name, because it is not UTF-8. Save it as UTF-8 in a text editor.
board-too-large = the board is larger than { $limit }×{ $limit }
board-bad-code = the board is too large: { $cause }
board-tab = a tab hides how wide this row is. Use spaces
board-unknown-mark = `{ $mark }` is not a board character
board-no-player = the board has no player
board-second-player = the board has a second player
board-no-box = the board has no box
board-unequal = the numbers of boxes ({ $boxes }) and goals ({ $goals }) differ
code-unbalanced = a bracket has no partner
code-bad-count = a count is zero, or has nothing after it
code-too-deep = groups are nested more than { $limit } deep
code-too-long = it is longer than { $limit } characters when written out
data-cut = it is cut short
data-altered = it has been altered
data-damaged = it is damaged ({ $cause })
data-newer = it comes from a newer version of the game
data-too-large = it is past the limit of { $limit }
limit-actions = { $count } actions
limit-link = { $count } characters in a link
limit-patterns = { $count } KiB of patterns
limit-steps = { $count } steps, undone ones included
limit-ticks = { $count } ticks
damage-action = `{ $mark }` is not an action
damage-board = its board, { $cause }
damage-ended = its round has ended
damage-goes-on = it goes on after its round has ended
damage-impossible = no solution has such figures
damage-misplaced-board = a puzzle has a board, and no other round does
damage-misplaced-data = this mode reads no data
damage-name = that is not the name of a save
damage-no-format = it does not say which format it has
damage-no-result = its round has no result
damage-other-board = it belongs to another board
damage-seats = this mode is not played by { $count }
damage-rivals = its rivals do not fit its mode and its seats
damage-practice = its mode has no such rank to practise from
damage-wrong-solution = its solution does not solve that board

## Faults in the player's own assets

asset-left-out = { $name } is left out: { $cause }.
asset-stage-left-out = A stage is left out. { $cause }.
asset-no-game = there is no game `{ $game }`
asset-no-sprite = the sprites are PNG files named { $known }, and their variants. Frames are numbered up to _{ $limit }
asset-misplaced-sprite = sprites go in themes/<theme>/<game>/
asset-no-sound = the game has no sound with that name
asset-not-found = there is no such file
asset-no-stage = a stage is a .sok file
asset-no-language = a language is a file named like ko.ftl or pt-BR.ftl
asset-too-much-data = all together may have { $limit } KiB
asset-damaged-image = it is not a whole PNG or BMP image
asset-large-image = it is { $width }×{ $height }, and the limit is { $limit } a side
asset-unequal-frame = it is { $size }, and every frame must have the size of the first, { $first }
asset-no-first-frame = it is a later frame, and needs { $first } beside it
asset-unknown-sheet = it is { $width }×{ $height }, and a skin sheet has 4 columns and 4, 6, 8 or 10 rows of square tiles
asset-unlikely-sheet = it looks like one sprite. If it is a skin, name it skin.png
asset-unknown-picture = no sprite has that name, as player.png does. Nor is it a skin: { $cause }
asset-bad-colour = a colour is written like "#ff9f43"
asset-damaged-sound = it is not a whole Ogg Vorbis sound
asset-odd-sound = it must be mono or stereo, at 8 to 96 kHz
asset-long-sound = it is longer than { $limit } minutes
pattern-no-wall = it has no wall. A beat is a row like `.###`
pattern-bad-rank = a rank is a number from 0 to { $limit }
pattern-bad-beat = `{ $row }` is not four of `.`, `#` and `=`
pattern-too-long = a pattern has { $limit } beats at most
pattern-unfair = beat { $beat } can leave a player with no way to survive
journey-unknown-key = there is no setting `{ $key }`. Choose from: { $known }
journey-bad-route = a route is written like `5r 3u 2l`
quest-no-map = it has no map
quest-tab = a tab has no fixed width. Use spaces
quest-unknown-mark = `{ $mark }` is not one of the marks of a map
quest-too-large = a map has { $size } cells at most
quest-bad-par = a par is a whole number of seconds, from 1 to { $limit }
quest-bad-snake = a map needs one snake, drawn `ooo@` in a straight line
quest-bad-rival = a map may have one rival, drawn `xxxr` in a straight line
quest-bad-exit = a map needs exactly one exit, `*`
quest-unpaired = the teleporter `{ $mark }` needs exactly one twin
quest-no-key = this door has no key, `{ $mark }`
quest-no-way-out = the snake has no way to the exit
quest-no-way-to-food = the snake has no way to the food in column { $column }
quest-dead-end = the snake has no way on to the exit from the food in column { $column }
tour-no-wall = it needs a pattern, and each pattern needs a wall. A beat is a row like `.###`
tour-bad-number = `{ $value }` is not a whole number from { $least } to { $most }
tour-bad-twist = a twist is one of: { $known }
tour-bad-beat = a beat lasts a multiple of { $step } ms
tour-bad-colour = colours are written like `#ff9f43 #4fd6e8`
tour-no-swerve = a beat can change lanes only with `Twist: swerve`
tour-too-long = all its patterns together have { $limit } beats at most
language-not-utf-8 = it is not UTF-8. Save it as UTF-8 in a text editor
language-syntax = this is not a text like `id = words`, with its brackets in pairs
language-placeholder = the English text has no placeholder `{ $name }`
language-too-long = a text may have { $length } characters and { $brackets } brackets

## The stages. The game finds each text by its English wording, which is that of the stage's file

stage-chapter-1 = Little Paws
stage-chapter-2 = The Bamboo Garden
stage-chapter-3 = The Old Teahouse
stage-chapter-4 = The Night Market
stage-chapter-5 = Moon Mountain
stage-1 = Morning Chore
stage-1-advice = Walk into the poop to push it into the bin.
stage-2 = A Little Stroll
stage-2-advice = Walk round a poop to push it from another side.
stage-3 = Mind the Corners
stage-3-advice = You cannot pull, so keep poops out of empty corners.
stage-4 = Two Round Ears
stage-4-advice = Every poop needs a bin of its own.
stage-5 = Save It for Last
stage-5-advice = Order matters: a full bin can block your way.
stage-6 = Musical Bins
stage-6-advice = A poop in a bin can be pushed out again.
stage-7 = Wait Here, Dumpling
stage-7-advice = Park one poop out of the way while you move another.
stage-8 = There and Back
stage-8-advice = No room to turn? Push a poop away, then bring it back.
stage-9 = Milk Jug
stage-10 = Pillow Fort
stage-11 = Panda Face
stage-12 = Bunk Beds
stage-13 = Beehive
stage-14 = Sweetheart
stage-15 = Toadstool
stage-16 = Acorn
stage-17 = Bamboo Shoot
stage-18 = Stepping Stones
stage-19 = Watering Can
stage-20 = Wheelbarrow
stage-21 = Old Turtle
stage-22 = Windfall Apple
stage-23 = Two Cherries
stage-24 = Snail Trail
stage-25 = Two Kitchens
stage-26 = The Long Way Round
stage-27 = Revolving Door
stage-28 = Folding Fan
stage-29 = The Great Pagoda
stage-30 = Crossed Chopsticks
stage-31 = Wishing Well
stage-32 = Staff Only
stage-33 = Teapot
stage-34 = The Back Stairs
stage-35 = Serving Hatch
stage-36 = Hide and Seek
stage-37 = The Tiny Storeroom
stage-38 = Noodle Bowl
stage-39 = Pickle Jars
stage-40 = Fishmonger
stage-41 = Bento Box
stage-42 = Abacus
stage-43 = Runaway Duckling
stage-44 = Silk Screens
stage-45 = Upstairs, Downstairs
stage-46 = Parasol
stage-47 = Market Stall
stage-48 = Closing Time
stage-49 = Yin and Yang
stage-50 = Endless Knot
stage-51 = Moon Moth
stage-52 = Jade Crown
stage-53 = The Thousand Steps
stage-54 = North Star
stage-55 = Weighing the Stars
stage-56 = Sleeping Dragon
stage-57 = Snowflake
stage-58 = Moon Palace
stage-59 = Cloud Nine
stage-60 = The Wise Old Owl
stage-quest-chapter-1 = The Orchard
stage-quest-chapter-2 = The Sand Temple
stage-quest-chapter-3 = The Ice Caves
stage-quest-1 = First Bite
stage-quest-1-advice = Eat all the food, and the exit opens.
stage-quest-2 = Round the Pond
stage-quest-2-advice = The sooner you leave, the more stars you get.
stage-quest-3 = Ripe Pear
stage-quest-3-advice = Plan an order that ends near the exit.
stage-quest-4 = Rabbit Hole
stage-quest-4-advice = Go into a teleporter, and you come out of its twin.
stage-quest-5 = Three Islands
stage-quest-5-advice = Twins look alike. You keep your direction.
stage-quest-6 = Garden Shed
stage-quest-6-advice = A key opens every door of its colour.
stage-quest-7 = Skeleton Key
stage-quest-7-advice = One key may lie behind another's door.
stage-quest-8 = Turnstile
stage-quest-8-advice = A gate lets you through only the way that it points.
stage-quest-9 = Lucky Clover
stage-quest-9-advice = Miss a bite, and you go all the way round again.
stage-quest-10 = The Old Oak
stage-quest-11 = Scarab Hall
stage-quest-11-advice = Scarabs pace to and fro. Keep your head clear of them.
stage-quest-12 = Colonnade
stage-quest-12-advice = A scarab turns back at your body.
stage-quest-13 = Sundial
stage-quest-13-advice = A stone is a wall, until its number's turn makes it food.
stage-quest-14 = Step Pyramid
stage-quest-15 = Mirage
stage-quest-15-advice = This food runs from you, but you are twice as fast.
stage-quest-16 = Hourglass
stage-quest-17 = Desert Dash
stage-quest-17-advice = A rival eats food of its own. Get to the exit first.
stage-quest-18 = The Ankh
stage-quest-19 = The Watchful Eye
stage-quest-20 = Burial Vault
stage-quest-21 = Thin Ice
stage-quest-21-advice = Leave by an open edge, and you come in at the other.
stage-quest-22 = Icicles
stage-quest-23 = Igloo
stage-quest-24 = Slalom
stage-quest-25 = Drifting Floes
stage-quest-26 = Frozen Fish
stage-quest-27 = Snowman
stage-quest-28 = Crystal
stage-quest-29 = Photo Finish
stage-quest-30 = The Winter Palace
stage-tour-1 = First Light
stage-tour-1-advice = Walls slow down as they come. Step into a gap.
stage-tour-2 = Carousel
stage-tour-2-advice = The arena turns, and now and then it turns back.
stage-tour-3 = Avalanche
stage-tour-3-advice = Walls speed up as they come. Move early.
stage-tour-4 = Sidewinder
stage-tour-4-advice = A wall with arrows will slide one lane that way.
stage-tour-5 = Leapfrog
stage-tour-5-advice = Up, or a tap in the middle, leaps to the opposite side.
stage-tour-6 = Eclipse
stage-tour-6-advice = The dark hides each wall at the end. Trust the beat.
