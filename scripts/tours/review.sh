# shellcheck shell=bash

# review_of GAME SEATS-THAT-PLAY-IT SEATS-AS-SAVED
review_of() {
    parlour play "$1" --seats "$2" --seed 4 --depth 4 --save "$1.parlour" >/dev/null </dev/null
    sed -i "s/^tag Seats .*/tag Seats $3/; /^tag .* level ${2%%,*}$/d" "$1.parlour"
    begin "$1.parlour"
    rm "$1.parlour"
    [[ $(now .controls.review) != null ]] || press more
    reach review
    picture "$1-working"
    for _ in {1..12}; do
        [[ $(now '.review.done == .review.count') == true ]] || expect ".review.done >= ([$(now .review.done) + 16, .review.count] | min)"
    done
    expect '.review.done == .review.count'
    picture "$1-summary"
    press mistake
    picture "$1-mistake"
}

review_of othello 3,5 human,5
press better
expect '.review.step >= 2'
picture line
press return
press export
picture export
keys Escape
if [[ $(now .controls.moves) != null ]]; then
    press moves
    picture moves
fi
review_of russian 2,5 human,5
review_of batarde 2,5,5,5 human,5,5,5
press mistake
press mistake
picture card
