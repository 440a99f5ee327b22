parlour-profile 1
mistake 423763bc044a49ba game=brazilian position=B:Wf4,h4,c3,b2,d2,f2,h2,c1:Bh8,g7,f6,h6,a5,b4,a3 played=h6-g5 best=f6-g5 loss=400 day=20812 at=1798228612749 sum=7e17587e
mistake 0e9a51d3ab380ed1 game=othello position=---------------------------OX------XO---------------------------%20X played=c4 best=f5 loss=800 day=20812 at=1798228613806 sum=bdfb3a1e
game 000c0d355734020c game=othello with=computer level=2 result=win share=100 hints=0 undos=0 whole=1 day=20813 at=1798320965067 sum=326fae25
award first-win day=20813 at=1798320965068 sum=daa6a384
award four-corners day=20813 at=1798320965069 sum=201a98bc
award wipe-out day=20813 at=1798320965070 sum=21ecf84c
end 6
