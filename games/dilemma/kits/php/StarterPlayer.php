<?php

declare(strict_types=1);

namespace Hackathon\PlayerIA;

/**
 * getChoice() returns $this->friendChoice() or $this->foeChoice(). joute supplies Player, speaks the
 * protocol, and seeds mt_rand(), so that a match can be played again.
 *
 * $this->result also has getNbRound(), getChoicesFor($side), getLastScoreFor($side),
 * getScoresFor($side) and getStatsFor($side), where $side is $this->mySide or $this->opponentSide.
 * getStatsFor($side) has that player's name, and getPayoff()[$mine][$theirs] is your gain.
 */
class StarterPlayer extends Player
{
    public function getChoice(): string
    {
        // Be a friend to a friend, and forgive one foe in four, so that a quarrel can end.
        // A first improvement: stop forgiving an opponent that is never a friend.
        $wasFoe = $this->result->getLastChoiceFor($this->opponentSide) === $this->foeChoice();
        if (!$wasFoe || mt_rand(1, 4) === 1) {
            return $this->friendChoice();
        }
        return $this->foeChoice();
    }
}
