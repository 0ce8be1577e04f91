### Korean. The translation is model-made. docs/languages.md says how to change it.

## The language and the game's name

language-name = 한국어
app-title = 글리프 아케이드

## The menu

menu-title = 글리프 아케이드
menu-continue = 이어하기
menu-today = 오늘의 맵
menu-today-done = ✓ 오늘의 맵
    .spoken = 오늘의 맵, 완료
menu-switch-theme = { $theme } 테마로
menu-no-record = 아직 기록 없음
menu-quit = 종료
modes-speed = 속도
modes-speed-note = 느림, 보통, 빠름
modes-in-progress = 진행 중
modes-best = 최고 { $score }
modes-wins = { $skill } 상대 { $wins }
modes-start-here = ★ 입문 추천
    .spoken = 입문자에게 추천
modes-streak = { $count }일 연속
modes-streak-done = ✓ { $count }일 연속
    .spoken = 오늘 완료, { $count }일 연속
speed-slow = 느림
speed-normal = 보통
speed-fast = 빠름
loading-title = 맵을 만드는 중…

## Bombs

bombs-title = 폭탄 밀기
bombs-pitch = 폭탄을 모두 목표 칸으로! 맵은 매번 새로워요.
bombs-help-aim = 폭탄을 모두 목표 칸에 밀어 넣으세요. 한 번에 하나만 밀 수 있고, 당길 수는 없어요.
bombs-help-rules = 모든 맵에는 답이 있어요. 점수는 폭탄 수 × 500 / 걸음 수이니 짧은 길을 찾아보세요. 기준 횟수 안에 밀면 별 세 개를 받아요.
bombs-player = 나
bombs-box = 폭탄
bombs-goal = 목표
bombs-placed = 완료
bombs-classic = 클래식
bombs-classic-pitch = 탁 트인 벌판에 폭탄이 최대 여덟 개
bombs-easy = 쉬움
bombs-easy-pitch = 작은 방에서 열 번쯤 밀면 끝
bombs-medium = 보통
bombs-medium-pitch = 폭탄끼리 서로 길을 막아요
bombs-hard = 어려움
bombs-hard-pitch = 좁은 방에 폭탄이 네 개 이상
bombs-daily = 오늘의 맵
bombs-daily-pitch = 하루에 하나, 모두가 같은 맵

## Bamboo Poop

bamboo-title = 대나무 똥
bamboo-pitch = 판다와 함께 한 스테이지씩 똥을 치워요.
bamboo-help-aim = 판다가 청소 중이에요. 똥을 모두 휴지통에 밀어 넣으면 클리어! 기준 횟수 안에 밀면 별 세 개를 받아요.
bamboo-help-rules = 한 번에 하나만 밀 수 있고, 당길 수는 없어요. 구석에 들어간 똥은 꺼낼 수 없지만 되돌리기는 얼마든지 쓸 수 있어요.
bamboo-player = 판다
bamboo-box = 똥
bamboo-goal = 휴지통
bamboo-placed = 치운 똥
bamboo-classic = 클래식
bamboo-classic-pitch = 한 스테이지씩 차례대로
bamboo-ending = 대숲이 깨끗해졌어요!
bamboo-ending-story = 마지막 뚜껑이 닫혔어요. 판다는 앞발을 씻고 노을 아래 앉아 대나무를 산더미처럼 먹어요. 그러고 나면 무슨 일이 생길까요? 플레이해 주셔서 고맙습니다.
ending-stages = 스테이지
ending-chapter = { $chapter } 완료!
ending-collection = 모든 레벨 클리어!
ending-collection-story = { $count }개를 모두 풀었어요. 판다가 꾸벅 인사해요.
ending-go-on = 계속
bamboo-story-1 = 풀밭이 말끔해지고, 판다도 걸음마를 뗐어요. 대나무 사이로 오솔길이 이어져요.
bamboo-story-2 = 자갈은 가지런하고 연못은 맑아요. 저 앞에서 차 향기가 풍겨 와요.
bamboo-story-3 = 돗자리를 다 쓸고 찻물을 올렸어요. 밖에서는 등불이 하나둘 켜져요.
bamboo-story-4 = 마지막 노점이 문을 닫아요. 지붕 너머로 달이 산을 오르고 있어요.
bamboo-story-5 = 산꼭대기에는 눈과 별빛만 남았어요. 저 아래에 아직 치울 게 남았을까요?

## Snake

snake-title = 스네이크
snake-pitch = 먹고, 자라고, 내 꼬리는 피하세요.
snake-help-aim = 뱀을 먹이 쪽으로 이끄세요. 먹을 때마다 한 칸씩 길어지고, 그 길이가 곧 점수예요.
snake-help-rules = 벽이나 자기 몸에 부딪히면 끝나요. 빠르게 누른 방향은 세 번까지 기억해요.
snake-player = 나
snake-food = 먹이
snake-classic = 클래식
snake-classic-pitch = 먹이가 쌓여 가는 드넓은 벌판
snake-arcade = 아케이드
snake-arcade-pitch = 작은 맵에 먹이는 하나씩
snake-wrap = 순환
snake-wrap-pitch = 끝으로 나가면 반대쪽에서 등장
snake-maze = 미로
snake-maze-pitch = 판마다 달라지는 장애물
snake-portal = 포털
snake-portal-pitch = 하나를 먹으면 다른 쪽으로 순간 이동
snake-daily = 오늘의 미로
snake-daily-pitch = 하루에 하나, 모두가 같은 미로
snake-battle = 배틀
snake-battle-pitch = 컴퓨터나 친구와 겨뤄요
battle-help-aim = 끝까지 살아남아 세 라운드를 먼저 이기세요. 머리끼리 부딪히면 더 긴 뱀이 살아남고, 길이가 같으면 둘 다 탈락해요.
battle-help-rules = 탈락한 뱀은 먹이가 돼요. 1분이 지나면 벽이 좁혀 와요.
battle-length = { $count }
    .spoken = 길이 { $count },
battle-wins = { $marks }
    .spoken = { $count }라운드 승리
battle-your-round = 라운드 승리!
battle-round-won = { $name } 라운드 승리
rival-1 = 살무사
rival-2 = 코브라
rival-3 = 구렁이
rival-4 = 맘바

## Dodge

dodge-title = 벽 피하기
dodge-pitch = 사방에서 벽이 다가와요. 빈틈을 찾으세요.
dodge-help-aim = 네모의 네 변을 옮겨 다녀요. 오른쪽을 누르면 시계 방향으로, 왼쪽을 누르면 반대로 돌아요.
dodge-help-rules = 벽이 닿기 전에 다른 변으로 피하세요. 빠져나갈 길은 언제나 있어요. 버틴 시간이 곧 점수예요.
dodge-player = 나
dodge-wall = 벽
dodge-classic = 클래식
dodge-classic-pitch = 네 갈래 긴 길로 하나씩 오는 벽
dodge-rush = 러시
dodge-rush-pitch = 박자에 맞춰 조여 오는 고리
dodge-daily = 오늘의 러시
dodge-daily-pitch = 하루에 하나, 모두가 같은 벽
dodge-duel = 대결
dodge-duel-pitch = 친구들과 한 네모에서 겨뤄요
duel-help-rules = 모두에게 같은 벽이 오고, 서로 길을 막지는 않아요. 끝까지 살아남은 사람이 이겨요.
rank-dot = 점
rank-dash = 대시
rank-slash = 슬래시
rank-hash = 해시
rank-star = 별
rank-glyph = 글리프

## Contests, and joining one

seat-you = 나
seat-1 = 1번 선수
seat-2 = 2번 선수
seat-3 = 3번 선수
seat-4 = 4번 선수
seat-alive = ♥
    .spoken = 생존
seat-out = ×
    .spoken = 탈락,
skill-easy = 쉬움
skill-normal = 보통
skill-hard = 어려움
contest-won = { $name } 승리!
contest-draw = 무승부
contest-series = 전적
join-advice = 참가하려면 자기 키({ $letters }, 방향키, IJKL, 숫자 패드)나 게임패드 버튼을 누르세요. 그다음에는 그 키로 아래 항목을 골라요.
join-advice-touch = 화면을 반씩 나눠 둘이서 할 수 있어요.
join-any-keys = 아무 키나
join-free = 빈자리
join-press = 눌러서 참가
join-start = 시작
join-rivals = 컴퓨터 상대
join-fingers = 이 화면의 인원
join-unseat = 마지막 참가 취소
join-too-few = 두 명 이상이 필요해요.
controller-letters = 글자 키
controller-number-pad = 숫자 패드
controller-pad = 게임패드
controller-screen = 터치
controller-none = 연결 끊김
half-swipe = { $name }: 여기를 미세요
half-tap = ↺ { $name } ↻
half-anticlockwise = ↺
half-clockwise = ↻

## Coins, the example game for developers

coins-title = 동전 줍기
coins-pitch = 시간 안에 동전을 모으세요.
coins-help-aim = 시간이 다 되기 전에 동전을 주우세요. 끝으로 나가면 반대쪽에서 나와요.
coins-player = 나
coins-coin = 동전
coins-classic = 클래식
coins-classic-pitch = 시계가 스무 번 똑딱일 동안
coins-pair = 둘이서
coins-pair-pitch = 키보드 하나, 지갑도 하나

## The figures in the panel

field-beat = 목표
field-best = 최고
field-bombs = 폭탄
field-clock = 남은 시간
field-hints = 힌트
field-new-best = 신기록!
field-par = 기준
field-pushes = 밀기
field-rank = 등급
field-replay = 리플레이
field-score = 점수
field-seed = 시드
field-solution = 풀이
field-stage = 스테이지
field-stars = 별
field-steps = 걸음
field-time = 시간
field-to-go = 남은 시간
field-alive = 생존
field-ghost = 고스트
field-length = 길이
field-round = 라운드
field-skill = 실력
field-walls = 벽까지
field-winner = 승자
field-wins = 승수
par-unknown = 미정
solution-shown = 사용
score-points = { $score }점
score-seconds = { $score }초
score-stars = { $marks }
    .spoken = 별 { $count }개
best-figures = { $stars } { $steps }/{ $pushes }
    .spoken = { $stars }, { $steps }걸음, 밀기 { $pushes }번
best-hinted = 힌트
best-none = –
    .spoken = 없음
best-shown = 풀이
count-bombs = 폭탄 { $count }개
count-levels = 레벨 { $count }개
count-saves = 저장 데이터 { $count }개
count-steps = { $count }걸음
count-wins = { $count }승
count-stars-of = ★ { $count }/{ $all }
    .spoken = 별 { $all }개 중 { $count }개

## What keys and buttons do. These have little room

do-again = 다시 하기
do-answer = 도전장 보내기
do-back = 뒤로
do-cancel = 취소
do-change = 변경
do-choose = 선택
do-confirm = 확인
do-copy = 복사
do-earlier = 이전
do-farther = 축소
do-help = 도움말
do-hint = 힌트
do-later = 다음
do-leave = 나가기
do-levels = 레벨
do-menu = 메뉴
do-move = 이동
do-nearer = 확대
do-new-map = 새 맵
do-new-round = 새 게임
do-next = 다음
do-open = 열기
do-open-file = 파일 열기
do-pause = 일시정지
do-play = 시작
do-previous = 이전
do-race = 기록과 대결
do-read = 읽기
do-read-board = 맵 읽어 주기
do-redo = 다시 실행
do-rematch = 재대결
do-restart = 처음부터
do-retry = 재도전
do-share = 공유
do-sound = 소리
do-theme = 테마
do-undo = 되돌리기
do-watch = 다시 보기
do-zoom = 확대/축소
way-up-title = 위
way-right-title = 오른쪽
way-down-title = 아래
way-left-title = 왼쪽

## The names of keys

key-arrows = ↑←↓→
    .spoken = 방향키
key-arrows-digits = ↑←↓→ 0–9
    .spoken = 방향키나 숫자 키
key-up-down = ↑↓
    .spoken = 위아래 방향키
key-left-right = ←→
    .spoken = 좌우 방향키
key-ijkl = IJKL
key-jl = JL
key-up = ↑
    .spoken = 위쪽 방향키
key-right = →
    .spoken = 오른쪽 방향키
key-down = ↓
    .spoken = 아래쪽 방향키
key-left = ←
    .spoken = 왼쪽 방향키
key-enter = Enter
key-escape = Esc
key-home = Home
key-page-up = PgUp
    .spoken = 페이지 업
key-page-down = PgDn
    .spoken = 페이지 다운
key-plus = +
    .spoken = 더하기
key-minus = -
    .spoken = 빼기

## How to do something. A `how-` text goes into a `$how`, and a gesture into a `$gesture`

how-key = { $key } 키를 눌러
how-pad = { $key } 버튼을 눌러
how-tap = { $button } 버튼을 눌러
gesture-any-direction = 방향키를 눌러서
gesture-left-or-right = ← 또는 → 키를 눌러서
    .spoken = 좌우 방향키를 눌러서
gesture-own-keys = 자기 왼쪽이나 오른쪽 키를 눌러서
gesture-confirm = Enter 키를 눌러서
gesture-swipe = 화면을 밀어서
gesture-swipe-or-tap = 화면을 밀거나 눌러서
gesture-tap-sides = 왼쪽이나 오른쪽을 눌러서
gesture-to-move = { $gesture } 움직여요
gesture-to-start = 준비! { $gesture } 시작하세요

## Help

help-general = 하고 싶은 게임을 고르세요. 게임 카드 위에서나 게임 중에 도움말을 열면 그 게임의 설명이 나와요.
help-mode = { $mode }: { $pitch }.
help-click = 칸을 클릭하면 그곳까지 걸어가요. 밀 것과 놓을 칸을 차례로 클릭해도 돼요.
help-tap = 칸을 누르면 그곳까지 걸어가요. 밀 것과 놓을 칸을 차례로 눌러도 돼요.
help-pinch = 두 손가락으로 화면을 키우고 옮길 수 있어요.

## The pause menu, and what it leads to

pause-title = 일시정지
pause-resume = 계속하기
pause-solution = 풀이 보기
pause-copy-board = 맵 복사
pause-copy-moves = 이동 기록 복사
saved-title = 저장 목록
saved-which = 어디서 이어 할까요?
saved-this-position = 지금 진행 상황
saved-other-position = 다른 진행 상황
saved-map = 맵 { $seed }
levels-title = 레벨 { $first }–{ $last } / { $count }
    .spoken = 레벨 { $count }개 중 { $first }번부터 { $last }번
levels-legend = 최고 기록: 별, 걸음/밀기
levels-chapter = { $count }장 중 { $number }장 · { $stars } · 전체 { $total }
levels-leap = +100
levels-file = 파일…
levels-broken = 오류, { $cause }

## Settings

settings-title = 설정
settings-on = 켜짐
settings-off = 꺼짐
settings-mixed = 게임별
settings-music = 배경음
settings-effects = 효과음
settings-reduced-motion = 움직임 줄이기
settings-full-screen = 전체 화면
settings-language = 언어 (Language)
settings-text-size = 글자 크기
settings-export = 데이터 내보내기
settings-import = 데이터 가져오기
theme-glyph = 글리프
theme-pixel = 픽셀
theme-contrast = 고대비
gallery-title = 갤러리
gallery-advice = 스킨 시트나 아래 이름과 같은 그림을 여기에 놓으면 게임에 바로 입혀져요.
gallery-worn = 이 테마 위에 내 그림 { $count }장을 입혔어요.
gallery-add = 추가…
gallery-take-off = 하나 벗기
keys-title = 키 설정
keys-reset = 모두 초기화
keys-waiting = ‘{ $command }’에 쓸 키를 누르세요
keys-advice = 이미 쓰고 있는 키라면 서로 맞바꿔요. 방향키, Enter, Space, Esc, Home, Backspace는 바꿀 수 없어요.

## Results, records and replays

result-solved = 클리어!
result-solved-with-hints = 힌트로 클리어
result-shown = 이렇게 풀면 돼요
result-already-solved = 이미 풀린 레벨
result-won = 승리!
result-lost = 게임 오버
result-beaten = 기록 돌파!
result-tie = 동점
result-not-beaten = 도전 실패
result-ghost-beaten = 고스트를 이겼어요!
result-ghost-wins = 고스트 승리
result-why-shown = 직접 풀어야 별과 기록이 남아요.
result-why-already-solved = 처음부터 풀려 있는 레벨이라 기록이 남지 않아요.
result-why-unhinted = 힌트 없이 깬 기록이 최고 기록이 돼요. 힌트로 받은 { $stars } 기록도 남아 있어요.
result-why-no-par = 기준 횟수가 정해지면 별을 더 받을 수 있어요.
result-you = 내 기록
result-to-beat = 목표
result-record = 순위
result-place = { $number }위
result-streak = 연속 일수
result-next-stage = 다음으로
result-the-end = 엔딩 보기
result-chapter-end = 챕터 완료!
result-new-best = { $gap } 앞선 신기록!
result-equals-best = 최고 기록과 같아요.
result-short-of-best = 최고 기록까지 { $gap }
records-title = 기록
records-none = 아직 기록이 없어요. 한 판을 끝내면 리플레이와 함께 여기에 남아요.
records-table = 순위표
records-table-number = { $number } / { $count }
    .spoken = { $count }개 중 { $number }번째
records-streak = 연속 일수
records-untitled = 제목 없음
preview-watch = 리플레이 보기
preview-play = 같은 판에 도전
preview-race = 고스트와 대결
viewer-pause-or-play = 멈춤/재생
viewer-step = 한 칸
viewer-faster = 빠르게
viewer-slower = 느리게
viewer-rewind = 처음으로
shorten-pushes = 밀기 줄이기
shorten-steps = 걸음 줄이기
shorten-working = 더 짧은 풀이를 찾는 중: { $percent }%
shorten-gain = 걸음 { $steps }(이전 { $old_steps }), 밀기 { $pushes }(이전 { $old_pushes }).
shorten-proven = { $gain } 이보다 짧은 풀이는 없어요.
shorten-already-best = 이보다 짧은 풀이는 없어요.
shorten-none-found = 더 짧은 풀이를 찾지 못했어요.
viewer-paused = 멈춤
viewer-ended = 끝

## Opening files

library-choose = 파일 선택…
library-paste = 레벨이나 링크 붙여넣기
library-forget-one = 목록에서 지우기…
library-forget-which = 무엇을 지울까요?
library-none = 지우지 않기
library-forget-question = 목록에서 지울까요?
library-forget-advice = { $name } 파일은 다시 열 때까지 목록에서 빠져요. 별과 진행 상황은 그대로 남아요.
library-keep = 그대로 두기
library-forget = 지우기
chooser-known-files = 레벨, 리플레이, 백업, 그림
chooser-all-files = 모든 파일
name-campaign = 게임
name-copy = { $name } 사본
name-link = 링크
name-pasted = 붙여넣은 레벨
name-pasted-as = 붙여넣기: { $title }
name-pasted-text = 붙여넣은 내용
name-replay = 리플레이
name-shared = 공유받은 레벨

## Notices

hint-thinking = 생각 중…
hint-failed = 풀이 엔진을 불러오지 못했거나 엔진이 멈췄어요. 다시 시도해 주세요.
hint-not-found = 시간 안에 힌트를 찾지 못했어요. { $how } 더 오래 생각하게 할 수 있어요. 그동안 계속 플레이해도 돼요.
hint-thinking-longer = 더 오래 생각 중: { $percent }%. { $how } 멈출 수 있어요.
hint-stopped = 생각을 멈췄어요.
hint-found-at-last = 풀이를 찾았어요. { $how } 힌트를 보세요.
hint-given-up = 2분 동안 힌트를 찾지 못했어요.
hint-was-lost = 물어본 상태는 풀 수 없어요. 앞 단계에서도 풀이를 찾지 못했어요.
hint-way-to-known = 여기서는 힌트를 찾지 못했어요. { $how } { $step ->
        [0] 처음으로
       *[other] { $step }걸음째로
    } 돌아가면 풀 수 있어요.
hint-out-of-memory = 메모리가 부족해서 힌트를 찾지 못했어요.
hint-unsolvable = 이 레벨은 풀 수 없어요.
hint-lost = 지금은 풀 수 없는 상태예요. 앞 단계에서도 풀이를 찾지 못했어요.
hint-way-back = 지금은 풀 수 없는 상태예요. { $how } { $step ->
        [0] 처음으로
       *[other] { $step }걸음째로
    } 돌아가면 풀 수 있어요.
notice-stuck = 거기서는 빼낼 수 없어요. { $how } 되돌리세요.
notice-way-back = { $how } 하던 곳으로 돌아갈 수 있어요.
notice-chapter = ★ 새 챕터: { $chapter } ★
    .spoken = 새 챕터: { $chapter }.
notice-new-best = 신기록 { $score }! 기록에 남겼어요.
notice-sound = 소리 { $state }
notice-theme = 테마: { $theme }
notice-theme-missing = { $theme } 테마가 없습니다. 다시 생길 때까지 각 게임의 기본 테마를 씁니다.
notice-base-missing = { $theme } 테마의 바탕인 { $base } 테마가 없어요. 빈 곳은 글리프 테마로 채워요.
notice-base-circle = { $theme } 테마의 바탕인 { $base } 테마가 다시 자기에게 돌아와요. 빈 곳은 글리프 테마로 채워요.
notice-sprite-worn = { $games }에 { $name } 그림을 입혔어요. 설정의 갤러리에서 벗길 수 있어요.
notice-worn-unsaved = { $games }에 { $name } 그림을 입혔지만, 저장하지는 못했어요.
notice-skin-worn = { $games }에 { $name } 스킨을 입혔어요. 설정의 갤러리에서 벗길 수 있어요.
notice-levels = 레벨이 { $count }개 있어요. 일시정지 메뉴의 ‘레벨’에서 고를 수 있어요.
notice-other-position = 이 맵에는 다른 진행 상황도 있어요. 일시정지 메뉴의 ‘저장 목록’에서 볼 수 있어요.
notice-skipped = 레벨 하나를 건너뜁니다. { $cause }.
notice-forgotten = 마지막으로 하던 레벨이 저장되어 있지 않습니다. 파일을 다시 열어 주세요.
notice-no-map = 맵을 만들지 못했습니다. 연결을 확인하고 다시 시도해 주세요.
notice-no-ghost = 고스트와 대결할 수 없습니다: { $cause }.
notice-pad-unplugged = 게임패드 연결이 끊겼어요. 다음에 움직이는 게임패드나 키가 그 자리를 이어받아요.
notice-longest-run = 녹화할 수 있는 최대 길이에 이르렀습니다. 여기까지의 결과로 기록합니다.
notice-history-full = 되돌리기 기록이 가득 차서, 지금 위치까지 온 길만 남겼습니다.
notice-too-many-steps = 저장할 수 있는 걸음 수를 다 채워서 처음부터 다시 시작합니다.
notice-copied = 복사했습니다.
notice-cannot-share = 이 판은 공유할 수 없습니다. { $cause }.
notice-cannot-paste = 브라우저가 클립보드를 막고 있습니다. Ctrl+V를 눌러 보세요.
notice-link-in-file = 클립보드를 쓸 수 없어서 링크를 파일에 저장했습니다: { $name }
notice-text-in-file = 클립보드를 쓸 수 없어서 내용을 파일에 저장했습니다: { $name }
notice-cannot-copy = 클립보드를 쓸 수 없고, { $name } 파일에도 저장할 수 없습니다. { $cause }.
notice-no-file-chosen = 파일을 고르지 않았습니다. 파일을 여기에 끌어다 놓거나 내용을 붙여넣어도 됩니다.
notice-not-watching = 바뀐 에셋은 게임을 다시 켜야 적용됩니다. { $cause }.
notice-faulty-link = 잘못된 링크입니다. { $cause }.
notice-english = 영어로 표시합니다. { $cause }.
notice-no-font = 글꼴을 찾지 못해 일부 글자가 네모로 보입니다.
notice-no-font-for-language = `{ $code }` 언어의 글꼴을 찾지 못해 영어로 표시합니다.

## What only a screen reader says. Rows and columns count from the top left

spoken-choice = { $count }개 중 { $number }번째
spoken-stage = 스테이지 { $count }개 중 { $number }번째
spoken-rank = 새 등급: { $rank }.
spoken-key = { $deed }: { $key }
spoken-place = { $row }행 { $column }열
spoken-stepped = { $way }으로 이동, { $place }.
spoken-pushed = { $piece } { $way }으로 밀기, { $place }.
spoken-placed = { $goal }에 넣었어요. { $all }개 중 { $count }개.
spoken-at-goal = { $goal } 위예요.
spoken-blocked = { $way }은 막혔어요: { $things }.
spoken-undone = 되돌렸어요. 현재 { $place }.
spoken-redone = 다시 실행했어요. 현재 { $place }.
spoken-restarted = 처음으로 돌아왔어요. 현재 { $place }.
spoken-no-change = 바뀐 것이 없어요.
spoken-hint = 힌트: { $place }의 { $piece }, { $way }으로 미세요.
spoken-around = { $player }: { $place }. 주변은 { $sides }.
spoken-side = { $way } { $thing }
spoken-row = { $row }행: { $things }.
spoken-run = { $thing } { $count }칸
spoken-more-rows = 한 번 더 누르면 이어서 읽어요.
spoken-on-goal = { $goal } 위의 { $piece }
spoken-wall = 벽
spoken-floor = 바닥
spoken-outside = 바깥
way-up = 위쪽
way-right = 오른쪽
way-down = 아래쪽
way-left = 왼쪽

## The web page round the game. The page reads these itself, so each must be one plain line

page-loading = 불러오는 중…
page-starting = 시작하는 중…
page-download = 다운로드
page-reload = 새로 고침
page-done = 닫기
page-controls = 조작 버튼
page-copy-link = 브라우저가 클립보드를 막고 있습니다. 여기서 링크를 복사해 주세요.
page-copy-text = 브라우저가 클립보드를 막고 있습니다. 여기서 내용을 복사해 주세요.
page-not-loaded = 게임을 불러오지 못했습니다. { $cause }
page-download-failed = { $name } 파일을 받지 못했습니다({ $cause }).
page-no-webgl = 게임에는 WebGL2가 필요한데, 이 브라우저에는 없거나 꺼져 있습니다.
page-no-graphics = 브라우저의 그래픽 기능이 멈췄습니다.
page-stopped = 게임이 멈췄습니다: { $cause }

## Saves and backups

store-cannot-save = 저장할 수 없습니다. { $cause }. 게임은 계속할 수 있고, 이전 저장 데이터는 안전합니다.
store-cannot-read = 저장하거나 불러올 수 없습니다. { $cause }. 게임은 계속할 수 있고, 이전 저장 데이터는 안전합니다.
store-newer = 상위 버전에서 만든 저장 데이터가 있습니다. 건드리지 않고 그대로 둡니다.
store-set-aside = { $thing } 데이터를 쓸 수 없어 따로 보관했습니다. { $cause }.
store-left = { $thing } 데이터를 쓸 수 없어 그대로 두었습니다. { $cause }.
store-blocked = 브라우저의 저장 공간이 가득 찼거나 막혀 있습니다
save-in-game = { $game }의 { $thing }
save-settings = 설정
save-position = 진행 중인 맵
save-place = 이어하기
save-best = 맵별 최고 기록
save-record = 기록
save-day = 연속 일수
save-collection = 레벨 파일
save-target = 목표 기록
save-win = 컴퓨터 상대 승리
save-art = 입힌 그림
save-unknown = 알 수 없는 항목
export-done = { $name } 파일로 { $saves }를 내보냈습니다
export-failed = { $name } 파일에 쓸 수 없습니다. { $cause }
export-incomplete = { $name } 백업에 빠진 것이 있습니다. { $cause }
backup-incomplete = 이 백업에는 빠진 것이 있습니다. { $cause }.
backup-unreadable = 일부 저장 데이터를 읽을 수 없습니다. { $cause }
backup-too-large = { $limit } MiB에 맞추려고 큰 레벨 파일부터 뺐습니다
import-done = { $saves }를 가져왔습니다. 원래 있던 기록과 진행 상황도 그대로 있습니다
import-partial = { $saves } 중 { $count }개를 가져왔습니다. 빠진 것 중 하나는 다음과 같습니다. { $fault }
import-unsaved = 백업을 다 저장하지 못했습니다. 백업 파일을 지우지 마세요

## The causes of errors. They go into other texts, and so have no full stop

join-sentence = { $words }.
error-in = { $name }: { $cause }
error-on-line = { $line }번째 줄: { $cause }
request-unknown = 없는 { $kind }입니다: `{ $name }`. 고를 수 있는 것: { $known }
request-game = 게임
request-mode = { $game } 모드
request-speed = 속도
request-theme = 테마
request-language = 언어
request-no-speed = { $game }에는 속도 설정이 없습니다
request-no-level = { $game }에는 고를 레벨이 없습니다
request-skill = 실력
request-no-rivals = 컴퓨터 상대가 없고, 고를 실력도 없습니다
request-fixed-seats = 인원은 항상 { $count }명입니다
request-seats = 인원은 { $least }~{ $most }명이어야 하는데 { $count }명입니다
request-seats-with-rivals = 사람과 컴퓨터를 합쳐 { $least }~{ $most }명이어야 하는데 { $count }명입니다
ghost-other-game = { $own }의 기록이라 { $game }에서는 대결할 수 없습니다
ghost-no-run = 혼자 하는 액션 게임에만 고스트가 있습니다
ghost-other-rules = 규칙 { $own } 버전의 기록인데, 이 게임은 { $rules } 버전입니다
link-no-game = 어떤 게임인지 적혀 있지 않습니다
link-bad-number = { $name } 값이 범위 안의 정수가 아닙니다: `{ $value }`
level-out-of-range = { $number }번 레벨은 없습니다. { $name }의 레벨은 1번부터 { $count }번까지입니다
level-broken-in = { $name }, { $cause }
file-unreadable = 읽을 수 없습니다. { $cause }
file-not-downloaded = 내려받지 못했습니다
file-too-large = 크기가 { $limit } 제한을 넘습니다
file-no-level = 소코반 레벨이 없습니다. 맵은 `#` 벽 사이에 `#@ $ .#` 같은 줄로 적습니다
file-too-many-cells = 맵을 모두 합치면 너무 큽니다. 최대 { $limit }00만 칸입니다
file-damaged-xml = XML이 손상되었거나 중간에 끊겼습니다
file-old-encoding = { $name } 파일이 UTF-8이 아니어서 이름에 { $mark } 문자가 보입니다. 텍스트 편집기에서 UTF-8로 다시 저장해 주세요.
board-too-large = 맵이 { $limit }×{ $limit }보다 큽니다
board-bad-code = 맵이 너무 큽니다. { $cause }
board-tab = 탭이 있어서 줄의 너비를 알 수 없습니다. 공백을 써 주세요
board-unknown-mark = `{ $mark }` 문자는 맵에 쓸 수 없습니다
board-no-player = 맵에 플레이어가 없습니다
board-second-player = 맵에 플레이어가 둘 이상 있습니다
board-no-box = 맵에 상자가 없습니다
board-unequal = 상자는 { $boxes }개인데 목표는 { $goals }개입니다
code-unbalanced = 괄호의 짝이 맞지 않습니다
code-bad-count = 반복 횟수가 0이거나 그 뒤에 아무것도 없습니다
code-too-deep = 괄호가 { $limit }겹을 넘습니다
code-too-long = 풀어 쓰면 { $limit }자를 넘습니다
data-cut = 중간에 끊겼습니다
data-altered = 내용이 바뀌었습니다
data-damaged = 손상되었습니다({ $cause })
data-newer = 상위 버전의 게임에서 만든 것입니다
data-too-large = 제한({ $limit })을 넘습니다
limit-actions = 조작 { $count }번
limit-link = 링크 길이 { $count }자
limit-patterns = 패턴 { $count } KiB
limit-steps = 되돌린 것 포함 { $count }걸음
limit-ticks = { $count }틱
damage-action = `{ $mark }` 문자는 조작이 아닙니다
damage-board = 맵의 { $cause }
damage-ended = 이미 끝난 판입니다
damage-goes-on = 판이 끝난 뒤에도 이어집니다
damage-impossible = 나올 수 없는 기록입니다
damage-misplaced-board = 맵은 퍼즐에만, 그리고 퍼즐에는 꼭 있어야 합니다
damage-misplaced-data = 이 모드는 데이터 파일을 쓰지 않습니다
damage-name = 저장 데이터의 이름이 아닙니다
damage-no-format = 형식이 적혀 있지 않습니다
damage-no-result = 결과가 없는 판입니다
damage-other-board = 다른 맵의 데이터입니다
damage-seats = 이 모드는 { $count }명이 할 수 없습니다
damage-rivals = 컴퓨터 상대가 모드나 자리 수와 맞지 않습니다
damage-wrong-solution = 적힌 풀이로는 그 맵을 풀 수 없습니다

## Faults in the player's own assets

asset-left-out = { $name } 파일을 건너뜁니다. { $cause }.
asset-stage-left-out = 스테이지 하나를 건너뜁니다. { $cause }.
asset-no-game = `{ $game }` 게임은 없습니다
asset-no-sprite = 스프라이트는 { $known } 또는 그 변형의 이름을 가진 PNG 파일이에요. 프레임 번호는 _{ $limit }까지예요
asset-misplaced-sprite = 스프라이트는 themes/<테마>/<게임>/ 폴더에 넣어야 합니다
asset-no-sound = 그런 이름의 소리는 게임에 없습니다
asset-no-stage = 스테이지는 .sok 파일이어야 합니다
asset-no-language = 언어 파일의 이름은 ko.ftl이나 pt-BR.ftl 같은 꼴이어야 합니다
asset-too-much-data = 모두 합쳐 { $limit } KiB까지만 쓸 수 있습니다
asset-damaged-image = 온전한 PNG나 BMP 그림이 아니에요
asset-large-image = 크기가 { $width }×{ $height }인데, 한 변은 { $limit }까지만 됩니다
asset-unequal-frame = 크기가 { $size }인데, 모든 프레임은 첫 프레임과 같은 { $first } 크기여야 해요
asset-no-first-frame = 뒤에 오는 프레임이라서 첫 프레임({ $first })이 함께 있어야 해요
asset-unknown-sheet = 크기가 { $width }×{ $height }인데, 스킨 시트는 정사각형 타일이 4열에 4, 6, 8, 10행이어야 해요
asset-unlikely-sheet = 스프라이트 한 장처럼 보여요. 스킨이 맞다면 이름을 skin.png로 바꿔 주세요
asset-unknown-picture = player.png 같은 스프라이트 이름이 아니고, 스킨도 아니에요. { $cause }
asset-bad-colour = 색은 "#ff9f43"처럼 적습니다
asset-damaged-sound = 온전한 Ogg Vorbis 파일이 아닙니다
asset-odd-sound = 8~96 kHz의 모노나 스테레오여야 합니다
asset-long-sound = 길이가 { $limit }분을 넘습니다
pattern-no-wall = 벽이 없습니다. 한 박자는 `.###` 같은 줄로 적습니다
pattern-bad-rank = 등급은 0부터 { $limit }까지의 숫자입니다
pattern-bad-beat = `{ $row }` 줄은 `.`, `#`, `=` 네 글자로 되어 있지 않습니다
pattern-too-long = 패턴은 { $limit }박자까지입니다
pattern-unfair = { $beat }번째 박자는 피할 길이 없을 수 있습니다
language-not-utf-8 = UTF-8이 아닙니다. 텍스트 편집기에서 UTF-8로 다시 저장해 주세요
language-syntax = `id = 문장` 꼴이 아니거나 괄호의 짝이 맞지 않습니다
language-placeholder = 영어 문장에는 `{ $name }` 변수가 없습니다
language-too-long = 한 문장은 { $length }자, 괄호 { $brackets }개까지입니다

## The stages. The game finds each text by its English wording, which is that of the stage's file

stage-chapter-1 = 아장아장 첫걸음
stage-chapter-2 = 대나무 정원
stage-chapter-3 = 오래된 찻집
stage-chapter-4 = 야시장
stage-chapter-5 = 달맞이 산
stage-1 = 아침 청소
stage-1-advice = 똥 쪽으로 걸어가서 휴지통에 밀어 넣으세요.
stage-2 = 가벼운 산책
stage-2-advice = 똥을 빙 돌아가면 다른 쪽에서 밀 수 있어요.
stage-3 = 구석을 조심해
stage-3-advice = 당길 수는 없으니 빈 구석으로 밀지 마세요.
stage-4 = 동그란 두 귀
stage-4-advice = 휴지통 하나에 똥은 하나씩만 들어가요.
stage-5 = 이건 마지막에
stage-5-advice = 순서가 중요해요. 채운 휴지통은 길을 막아요.
stage-6 = 휴지통 뺏기 놀이
stage-6-advice = 휴지통에 넣은 똥도 다시 밀어낼 수 있어요.
stage-7 = 만두야, 잠깐 기다려
stage-7-advice = 하나는 잠깐 옆에 두고 다른 똥부터 옮기세요.
stage-8 = 갔다가 돌아오기
stage-8-advice = 좁아서 못 돌면 멀리 밀었다가 다시 가져오세요.
stage-9 = 우유 단지
stage-10 = 베개 요새
stage-11 = 판다 얼굴
stage-12 = 이층 침대
stage-13 = 벌집
stage-14 = 두근두근
stage-15 = 알록달록 버섯
stage-16 = 도토리
stage-17 = 죽순
stage-18 = 징검다리
stage-19 = 물뿌리개
stage-20 = 외바퀴 수레
stage-21 = 거북 할아버지
stage-22 = 떨어진 사과
stage-23 = 체리 두 알
stage-24 = 달팽이 자국
stage-25 = 부엌이 두 개
stage-26 = 멀리 돌아가는 길
stage-27 = 회전문
stage-28 = 쥘부채
stage-29 = 높다란 탑
stage-30 = 엇갈린 젓가락
stage-31 = 소원 우물
stage-32 = 관계자 외 출입 금지
stage-33 = 찻주전자
stage-34 = 뒷계단
stage-35 = 배식구
stage-36 = 숨바꼭질
stage-37 = 손바닥만 한 창고
stage-38 = 국수 한 그릇
stage-39 = 장아찌 항아리
stage-40 = 생선 가게
stage-41 = 도시락
stage-42 = 주판
stage-43 = 도망친 아기 오리
stage-44 = 비단 병풍
stage-45 = 위층 아래층
stage-46 = 양산
stage-47 = 노점
stage-48 = 문 닫을 시간
stage-49 = 음과 양
stage-50 = 끝없는 매듭
stage-51 = 달빛 나방
stage-52 = 옥 왕관
stage-53 = 천 개의 계단
stage-54 = 북극성
stage-55 = 별을 다는 저울
stage-56 = 잠자는 용
stage-57 = 눈송이
stage-58 = 달나라 궁전
stage-59 = 구름 위를 걷는 기분
stage-60 = 지혜로운 부엉이
