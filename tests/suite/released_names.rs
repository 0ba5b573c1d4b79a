//! A bot written against the first release's public names still compiles and plays.

use freefight::{
    Agent, Ask, Decision, Fault, FreeFight, Rival,
    free_fight::{
        Order::{self, Pokemon, PokemonPower},
        RuleSet,
    },
    spar_free_fight,
};

/// It has no wildcard, so a renamed or added variant would stop it compiling.
fn at_the_scrapper(order: Order) -> bool {
    match order {
        Order::Pokemon | Order::PokemonPower => true,
        Order::Trainer | Order::TrainerPower | Order::Defend | Order::Pass => false,
    }
}

struct Released;

impl Agent<FreeFight> for Released {
    fn choose(&mut self, ask: &Ask<FreeFight>) -> Result<Decision<FreeFight>, Fault> {
        let foe: Option<(&freefight::free_fight::Pokemon, u16)> = ask.view.active(ask.view.foe());
        assert_eq!(foe.is_some(), ask.legal.iter().any(at_the_scrapper));
        Ok(Decision::new(if foe.is_some() { Pokemon } else { Order::Trainer }))
    }
}

#[test]
fn the_released_names_stand_for_the_same_orders() {
    assert_eq!([Pokemon, PokemonPower], [Order::Scrapper, Order::ScrapperPower]);
    assert_eq!([Pokemon, PokemonPower].map(|order| order.to_string()), ["pokemon", "pokemon-power"]);
    assert_eq!(spar_free_fight(&mut Released, Rival::Random, RuleSet::CHAMPIONSHIP, 20, 1).forfeits, 0);
}
