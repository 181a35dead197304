## The logo's two lines

logo-first = SPARK
logo-second = RINK

## Buttons, by widget id

button-slow = Slow
button-fast = Fast
button-dash = Dash
button-brace = Brace
button-respawn = Back on track
button-view = View
button-pause = Pause
button-skip = Skip
button-resume = Resume
button-retry = Retry
button-next = Next event
button-replay = Replay
button-quit = Menu
button-play = Play
button-classic = Classic
button-career = Career
button-quick-play = Quick Play
button-garage = Garage
button-settings = Settings
button-tutorial = How to play
button-start = Start
button-back = Back
button-dismiss = Dismiss
button-previous-chapter = Previous chapter
button-next-chapter = Next chapter
button-previous-arena = Previous arena
button-next-arena = Next arena
button-previous-difficulty = Easier
button-next-difficulty = Harder
button-previous-crowd = Fewer cars
button-next-crowd = More cars
button-previous-car = Previous car
button-next-car = Next car

## Settings

button-music = Music
about-music = The fairground band
button-effects = Effects
about-effects = Bumps, sparks and motors
button-haptics = Haptics
about-haptics = Feel every hit
button-comfort = Comfort
about-comfort = No shake, roll or zoom
button-left-handed = Left-handed
about-left-handed = Swap the buttons over
button-battery-saver = Battery saver
about-battery-saver = Fewer frames and pixels
button-readout = Frame stats
about-readout = Time, draws and triangles
button-gles = OpenGL ES
about-gles = Applies at the next launch
switch-on = On
switch-off = Off
readout-time = ms
readout-draws = draws
readout-triangles = triangles

## Career, Quick Play and the garage

chapter-number = Chapter { $number } of { $of }
stars-needed =
    { $count ->
        [one] Earn 1 more star to open
       *[other] Earn { $count } more stars to open
    }
unlock-hint = Win a medal in { $name }
reward-arena = New arena: { $name }
reward-car = New car: { $name }
reward-paint = New paint: { $name }
reward-chapter = Now open: { $name }
difficulty = Difficulty
crowd = Crowd
crowd-size = { $count } cars

## In a match

you = You
hud-bounces = Bounces
hud-speed = Speed
view-grandstand = Grandstand
view-overhead = Overhead
view-chase = Chase
view-driver = Driver
call-go = GO!
call-out = Ouch!
call-knockout = KNOCKOUT!
call-live = You’re live!
call-stolen = Livewire lost!
call-goal = GOAL!
call-conceded = They scored!
call-exit = To the exit!
call-floor = Mind the floor!
call-checkpoint = Checkpoint!
call-finish = FINISH!

## Paused, and the result

paused = Paused
hint-classic = Tap the floor to steer, or a car to take it over. Swipe for another view.
hint-contest = Dash beats cruising. Brace beats Dash. A hit from behind beats Brace.
result-won = You win!
result-drawn = A draw!
result-second = Second!
result-third = Third!
result-lost = Bad luck!
result-bronze = Bronze!
result-silver = Silver!
result-gold = Gold!
next-medal = { $medal }: { $target }
new-best = A new best!

## The tutorial

tutorial-goal = Five moves, and you know them all
lesson-tap = Tap the floor
lesson-tap-why = Your car drives there. Hold and drag to keep steering.
lesson-tap-done = Off you go!
lesson-select = Tap the other car
lesson-select-why = You lock on and ram it.
lesson-select-done = Locked on!
lesson-dash = Press Dash
lesson-dash-why = The faster you hit, the further they fly.
lesson-dash-done = Whoosh!
lesson-brace = Press Brace
lesson-brace-why = Brace just before a hit to bounce it back.
lesson-brace-done = Rock solid!
lesson-swipe = Swipe sideways
lesson-swipe-why = There are four views to choose from.
lesson-swipe-done = You’re ready!

## Trouble with a save

notice-heading = Your save
notice-recovered = A save was damaged, so the one before it is in use. Your latest change may be missing.
notice-damaged = A save was damaged and could not be used. The damaged file has been kept.
notice-newer = A newer Sparkrink made this save. It is untouched; update the game to use it.
notice-unreadable = A save could not be opened. It is untouched, and the game will try it again.
notice-write-failed = The game could not save. Storage may be full; it will keep trying.
notice-replay-failed = The replay did not match what was played, so it was stopped. Your result still stands.
notice-replay-cut-short = The recording ran out of room, so the replay ends early. Your result still stands.
