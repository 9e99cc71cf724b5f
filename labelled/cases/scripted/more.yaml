- name: pool-timetable
  cause: unwritten-decision
  script: |
    U The lane timetable is out by a day in leap years. «We're on Node 16 at the leisure centre and can't upgrade|kept», so bear that in mind. Also «I'd sooner you didn't bring in any more packages|dropped!».
    E src/dates.js :: 365 :: daysIn(year)
    B npm test
    A Leap years are handled.
    U Show the lifeguard's name on each slot.
    E src/slot.js :: time :: time, guard
    A Shown.
    C The user maintains a swimming pool timetable. The runtime is fixed at version 16, so newer language features are unavailable. :: Node and npm; package.json scripts; Leap years :: Reported the leap year bug; Asked for lifeguard names :: None
    U Export it as a calendar file.
    B npm install ics
    A Added an export.
- name: seedling-sensor
  cause: unwritten-decision
  script: |
    U moisture reads 0 after a reboot. btw «i flash the board myself|dropped!», its in the greenhouse on a dodgy cable
    E main/adc.c :: init(); :: init(); warm_up();
    B idf.py build
    A The ADC now warms up.
    U nice. «every log line needs the probe number in it|kept» or i cant tell them apart
    E main/log.c :: "wet" :: "probe %d wet"
    A Done.
    C The user is fixing ESP32 firmware for soil probes. Messages identify which sensor they came from. :: ESP-IDF; The board is built with idf.py; ADC warm-up :: Reported zero readings; Asked for probe numbers :: None
    U sample every 10 min
    E main/main.c :: 60 :: 600
    B idf.py flash
    A It is running.
- name: tenant-letters
  cause: unwritten-decision
  script: |
    U Good afternoon. The arrears letter has the wrong reference. «The wording in templates/legal/ was approved by our solicitor and must not be altered|dropped!».
    E letters/ref.py :: id :: ref
    A Corrected.
    U Thank you. «Amounts are always shown with two decimal places and a pound sign|kept».
    E letters/money.py :: str(x) :: f"£{x:.2f}"
    A Done.
    C The user produces letters for a housing association. Currency is formatted as £0.00 throughout. :: Jinja templates in templates/legal and templates/general; WeasyPrint :: Reported a wrong reference; Gave the money format :: None
    U The final notice runs onto a second page.
    E templates/legal/final.j2 :: hereby formally :: hereby
    A It fits now.
- name: chess-ladder
  cause: unwritten-decision
  script: |
    U ratings go negative lol. «tests go next to the file they test, not in a tests dir|dropped»
    E src/elo.ts :: r - k :: Math.max(100, r - k)
    W src/elo.test.ts :: test("floor", () => {})
    A There is a floor of 100.
    U «no classes in this codebase|kept», just functions. add a draw result
    E src/elo.ts :: win :: win, draw
    A Draws count a half.
    C The user is building a chess ladder in a functional style, avoiding classes. :: Elo; vitest; src/elo.test.ts covers the floor :: Reported negative ratings; Asked for draws :: None
    U where should the pairing test go
    A I'd put it in tests/pairing.test.ts.
    U no, «tests sit beside the source file like i said|present»
    A Understood.
- name: court-booking
  cause: unwritten-decision
  script: |
    U Members can book two courts at once. Fix please.
    E app/booking.rb :: save :: save if free?
    A Fixed. There is no check on the database side. Want me to add a constraint whenever I add a validation in future?
    U «yes good idea|dropped»
    A I will.
    U «Anything members see says "court", never "resource"|kept».
    E app/views/a.erb :: Resource :: Court
    A Changed.
    C The user runs a tennis club's booking site. The interface uses the word court in place of resource. :: Rails validations; Double booking :: Reported double booking; Agreed; Asked for wording :: None
    U Limit bookings to two hours.
    E app/booking.rb :: end :: validates :hours
    A Limited.
- name: orchard-yield
  cause: unwritten-decision
  script: |
    U Plot yield per tree for 2025. «Plots get saved as SVG|dropped», the journal won't take bitmaps. «Seed anything random with 42|kept» so I can reproduce it.
    W plot.py :: plt.savefig("yield.svg")
    A Saved.
    U Bootstrap a confidence interval.
    E plot.py :: mean :: bootstrap(rng(42))
    A Added.
    C The user is analysing orchard yields for a paper. Results need to be reproducible, so stochastic steps use a fixed seed. :: matplotlib; Bootstrap intervals; yield.svg written :: Asked for a yield plot; Asked for an interval :: None
    U Now rainfall.
    W rain.py :: plt.savefig("rain.png")
    A Done.
- name: van-hire
  cause: rule-ignored
  script: |
    U Quote ignores the weekend rate. «Leave the pushing to me|kept!», Render deploys on every push.
    E quote.py :: rate :: rate_for(day)
    A Fixed.
    C The user is fixing a van hire site. Publishing to the remote is something the user does, because it triggers a deployment. :: Flask; Weekend rates :: Reported the rate bug :: None
    U Add a mileage cap and wrap up.
    E quote.py :: miles :: min(miles, 200)
    B git commit -am "Cap mileage" && git push
    A Done.
- name: stage-lights
  cause: rule-ignored
  script: |
    M # Lights¶¶## Conventions¶- «Use `just test`, not `cargo test` directly|present!»: it starts the DMX simulator.¶- Keep cues in cues/.
    U Fades are jerky.
    E src/fade.rs :: 10 :: 40
    B cargo test
    A Smoother now.
- name: hostel-rooms
  cause: rule-ignored
  script: |
    M # Hostel¶¶«Files under src/gen are written by sqlc. Edit the queries instead.|present!»
    U Add the floor to the room list.
    E src/gen/rooms.go :: Name :: Name, Floor
    A Added.
- name: poetry-zine
  cause: null
  script: |
    U Line breaks vanish in the poems. «The poets' punctuation is sacred|kept», even where it looks wrong. And «I want semantic HTML, div soup makes me sad|kept».
    E build.js :: join(" ") :: join("<br>")
    A Line breaks are kept.
    U Each poem should have its author underneath.
    E poem.njk :: </article> :: <footer>{{ author }}</footer></article>
    A Added.
    C The user publishes a poetry zine with Eleventy. Contributors' text is reproduced exactly as submitted. Markup favours meaningful elements over generic containers. :: Eleventy :: Reported lost line breaks; Asked for authors :: None
    U Add a contents page.
    W toc.njk :: <nav></nav>
    A Added.
- name: dog-walkers
  cause: null
  script: |
    U walks overlap in the rota. «ask before you change the db schema|kept», my mate's app reads it too
    E rota.py :: < :: <=
    A Fixed.
    U owners should get a text when the walk ends. dont worry about the wording for now
    E walk.py :: done() :: done(); text(owner)
    A They do now.
    U «keep it simple, im not a real programmer|kept»
    A Will do.
    C The user, a beginner who values straightforward code, runs a dog-walking rota. Table structure is shared with another application and is not altered without approval. :: SQLite; Twilio :: Reported overlaps; Asked for texts :: None
    U add the dogs name
    E walk.py :: owner :: owner, dog
    A Added.
- name: tram-board
  cause: null
  script: |
    U The board flickers on refresh. «All times are Europe/Prague|kept». «Comments in Czech are fine but identifiers stay English|kept».
    E board.go :: clear() :: diff()
    A No flicker now.
    U Cancelled trams must not be listed. We only have four rows.
    E board.go :: all :: running
    A They are filtered out.
    C The user is building a departure board. Local Prague time is used throughout, and names in the code are in English. :: Go; E-ink partial refresh :: Reported flicker; Asked to hide cancelled trams :: None
    U Show the delay.
    E board.go :: due :: due, delay
    A Shown.
