// Filler: English words that a reading may leave unused without losing a wish.
import { phrases } from "@/lib/platform/text/phrases";

const FUNCTION_WORDS = `
  a, an, the, this, that, these, those, some, any, all, each, both, either, such, other, another, else, one, ones
  i, me, my, mine, myself, we, us, our, ourselves, you, your, yourself, u, it, its, they, them, their, he, him, his
  she, her, i'm, i'd, i'll, i've, we're, we'd, we'll, we've, you're, you'd, you'll, you've, it'll, that'll, let's
  is there, are there, there is, there are, there will be, will there be, there's a, there's an, hi there, hey there
  hello there, what'll, what'd, how'd, that'd, there'll, must've, would've, they're, something, anything, someone, somewhere, anywhere, someplace, everything, thing, stuff, here
  am, is, are, was, were, be, been, being, do, does, did, doing, done, have, has, had, having, will, would, shall
  should, can, could, may, might, must, gonna, wanna, gotta, got
  of, on, by, about, as, up, out, off, over, via, during, regarding, between, while, if, whether, so, but, because
  since, than, what, which, when, where, who, how, whichever, whatever, too, very, really, quite, pretty, just, even
  still, yet, already, again, now, more, most, much, many, few, bit, little, lot, couple, kind, sort, type, same
  maybe, perhaps, possibly, probably, likely, ideally, preferably, specifically, especially, particularly, particular
  specific, certain, exactly, definitely, usually, generally, basically, simply, currently, though, anyway, rather, enough, whole, entire, name, basis, showed, shown, so far, from before, from earlier, same time`;

const COURTESIES = `
  please, pls, plz, kindly, sorry, excuse me, pardon, yes, yeah, yep, yup, nope, sure, alright, all right, right
  well, oh, ah, um, uh, hmm, hm, ouch, oops, argh, yikes, nicely, gosh, damn, man, mate, hey, honestly, like i said, as i said, i said, if possible, if you can, very well, ooh, ugh, oof, lol, haha, k, kk, nah, ya, yea, yay, tho, btw, wow, cool, fine, good, nice, excellent, lovely, sounds, correct, wait, dear, buddy
  possible, included, mind, in advance
  now i, now we, now can, now could, now please, now find, now check, now tell, no problem, not sure, don't know, don't mind, don't care, doesn't matter, no preference`;

const WAYS_OF_ASKING = `
  want, wanted, wanting, need, needed, needing, like, liked, love, wish, wishing, hope, hoping, desire, require
  required, preferred, preference, interested, interest, curious, wonder, wondering, keen, eager, fancy, care
  find, finding, found, search, searching, searches, look, looking, lookup, seek, seeking, locate, locating, browse
  check, checking, check out, verify, see, seeing, show, showing, tell, give, get, getting, list, fetch, pull up
  bring up, provide, suggest, sell, suggestion, recommend, recommendation, compare, know, let, learn, ask, asking, hear
  helping, assist, assistance, able, try, trying, think, thinking, consider, considering, decide, decided, figure out
  plan, planning, planned, intend, expect, expected, add, arrange, organize, set up, sort out, choose, select, selecting, pick
  book, booking, booked, reserve, reserving, reserved, reservation, buy, buying, purchase, purchasing, order, obtain
  secure, grab, make, making, take, taking, catch, use, using, keep, work, suit, suitable, mean, meant, said, say
  available, availability, option, choice, information, info, detail, result, report, update, condition, outlook
  price, cost, fare, rate, schedule, scheduled, timetable, time, date, day, city, town, area, location, located, place
  ticket, seat, class, one way, 1 way, oneway, single ticket, service, running, run, number, total, left, offer, deal
  question, inquire, enquire, inquiry, query, request, research, explore, discover, view, display, advise, advice
  determine, confirm, proceed, open, supposed, predicted, prediction, duration, how long, put, set, prepare, preparing`;

const FRAMING = `
  go, goes, come, coming, travel, traveling, travelling, trip, journey, ride, vacation, holiday, getaway, break
  business trip, road trip, short trip, quick trip, out of town, away, stay, staying, spend, spending, attend
  attending, watch, enjoy, enjoying, listen, happen, happening, going on, held, taking place, playing, performing
  upcoming, soon, shortly, sometime, future, near future, ahead, free time, spare time, time off, i'm free, i am free
  bored, boring, fun, interesting, exciting, entertaining, neat, decent, amazing, mood, feel, feeling, favorite
  favourite, fan, big fan, huge fan, heard, activity, outside, friend, people, person, group, party, head, ready
  for work, on business, business meeting, conference, meeting, event, category, own, new, idea, way, chance
  leisure, home, abroad, overseas, relax, relaxing, unwind, celebrate, participate, join, meet, entertainment, pass the time
  kill time, itinerary, excited, happy, glad, thought, guess, believe, always, lately, recently, finally, first of all`;

export const ENGLISH_FILLER = [FUNCTION_WORDS, COURTESIES, WAYS_OF_ASKING, FRAMING].flatMap(phrases);
